import { faceOf, locate, opponentOf, SEATS, sideOf } from '#shared/cards/board';
import { sum } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { TALLIES } from '#shared/formats/gundam-war/terms';
import { statsInWords } from '#shared/gundam-war/names';
import { TALLY_RULES } from '#shared/gundam-war/specials/all';
import { valueOf } from '#shared/gundam-war/standing';
import type { Shown, WarView } from '#shared/gundam-war/view';
import { coloursIn, comingStrikes } from '../../hud/gundam-war/reckoning';
import { linkTags } from '../counts';
import { areaOf } from '../mats';
import type { Arrow, Playmats, Tag } from '../spread';
import { slotIn } from '../zones';

const LONGEST_MODE = 12;

const clipped = (name: string) => (name.length > LONGEST_MODE ? `${name.slice(0, LONGEST_MODE - 1)}…` : name);

/** A Unit's stats lie along its foot, and whatever else there is to say stands in a column above them. */
function tagsOn(view: WarView, { id, types, stats, coins, mode, upsideDown }: Shown): Tag[] {
  const laid = locate(view, id)?.laid;
  if (!laid) return [];
  const isUnit = types.includes('unit') && laid.setOn === undefined;
  const hit = comingStrikes(view)
    .flatMap(({ hits }) => hits)
    .find((each) => each.id === id);
  const face = faceOf(view, laid);
  const printed = (upsideDown && face.alternate?.stats) || face.stats || [];
  const change = sum(stats?.map((stat, place) => valueOf(stat) - valueOf(printed[place])) ?? []);
  const lines: (false | undefined | [string, Tag['tone']])[] = [
    isUnit && stats !== null && [statsInWords(stats), change > 0 ? 'raised' : change < 0 ? 'lowered' : 'count'],
    isUnit && upsideDown && mode !== null && [clipped(mode), 'link'],
    ...coins.map(({ name, count }): [string, Tag['tone']] => [count > 1 ? `${count}× ${name}` : name, 'coin']),
    laid.destroyed ? ['Destroyed', 'lowered'] : laid.damage !== undefined && [`${laid.damage} damage`, 'lowered'],
    hit && (hit.destroys ? ['✕ Dies', 'lowered'] : [`Takes ${hit.damage}`, 'order']),
  ];
  return lines
    .filter((line) => Array.isArray(line))
    .map(([text, tone], place) => ({
      key: `card ${id} ${place}`,
      at: { card: id, down: 0.42, line: -place },
      small: true,
      text,
      tone,
    }));
}

function tagsAt(view: WarView, seat: Seat, playmats: Playmats): Tag[] {
  const heading = (zone: string, inset: number, text: string, tone: Tag['tone']): Tag => {
    const { left, top, width } = areaOf(playmats, seat, zone);
    return { key: `heading ${zone} ${seat}`, at: { x: left + width - inset, z: top + 0.1 }, text, tone };
  };
  const onNation = (text: string, tone: Tag['tone'], line: number): Tag => {
    const { x, z } = slotIn(areaOf(playmats, seat, 'nation'));
    return { key: `nation ${seat} ${line}`, at: { x, z: z - 0.35 + line * 0.34 }, text, tone };
  };
  const power = coloursIn(view.power[seat]).map(({ name, amount }) => `${name} ${amount}`);
  const loss = sum(comingStrikes(view).map((strike) => (strike.seat === seat ? 0 : strike.nation)));
  const { tallies } = sideOf(view, seat);
  return [
    ...view.squads
      .filter((squad) => squad.seat === seat)
      .map(({ area, strength }) => heading(area, 0.7, `Strength ${strength}`, 'order')),
    ...(power.length > 0 ? [heading('disposition', 0.3 + 0.4 * power.length, power.join(' · '), 'count')] : []),
    ...(loss > 0 ? [onNation(`−${loss}`, 'lowered', 0)] : []),
    ...TALLIES.filter((tally) => tallies[tally] && TALLY_RULES[tally].lasts === 'lasting').map((tally, place) =>
      onNation(`${tallies[tally]}× ${TALLY_RULES[tally].name}`, 'coin', place + 1),
    ),
  ];
}

export const tagsFor = (view: WarView, playmats: Playmats): Tag[] => [
  ...SEATS.flatMap((seat) => tagsAt(view, seat, playmats)),
  ...view.standings.flatMap((standing) => tagsOn(view, standing)),
  ...linkTags(
    view.cut.map(({ from }) => from?.id),
    'Cut',
  ),
];

const strikeArrows = (view: WarView, playmats: Playmats): Arrow[] =>
  comingStrikes(view).flatMap(({ seat, area, nation }): Arrow[] => {
    const headOf = (holder: Seat) =>
      view.squads.find((squad) => squad.seat === holder && squad.area === area)?.units[0];
    const [card, foe] = [headOf(seat), headOf(opponentOf(seat))];
    if (seat !== view.seat || card === undefined) return [];
    const targets = [
      ...(foe === undefined ? [] : [{ card: foe, down: -0.15 }]),
      ...(foe === undefined || nation > 0 ? [slotIn(areaOf(playmats, opponentOf(seat), 'nation'))] : []),
    ];
    return targets.map((to) => ({ from: { card, down: -0.15 }, to, kind: 'attack' }));
  });

export const arrowsFor = (view: WarView, playmats: Playmats): Arrow[] => [
  ...strikeArrows(view, playmats),
  ...view.cut.flatMap(({ from, targets }) =>
    targets.flatMap((card): Arrow[] => (from ? [{ from: { card: from.id }, to: { card }, kind: 'target' }] : [])),
  ),
];
