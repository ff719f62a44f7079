import { checkAnyDeck } from '#shared/formats/any-deck';
import { loadRays } from '#shared/geometry/rays';
import { costInWords } from '#shared/gundam-war/text/card-text';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { campaignMaps, cardStock, catalogue } from '../../content';
import { usable } from '../input-error';
import type { ListKind } from '../list';
import { columns, type Report } from '../output';
import { factsOfCampaignMap } from './campaign-map';

type Row = Record<string, string | number>;

const LISTS: Record<ListKind, () => Row[]> = {
  scenarios: () =>
    [...catalogue.scenarios].map(([name, scenario]) => {
      const { sheets, field } = usable(agreeTerms(scenario, catalogue), name);
      return { name, units: Object.keys(sheets).length, pieces: field.pieces.length };
    }),

  armies: () =>
    [...catalogue.armies].map(([name, army]) => {
      const { faction, sheets, points } = usable(musterArmy(army, catalogue), name);
      return { name, faction, units: sheets.length, points };
    }),

  maps: () =>
    [...catalogue.maps].map(([name, { table, terrain }]) => ({
      name,
      width: table.width,
      depth: table.depth,
      pieces: terrain.length,
    })),

  campaigns: () => [...campaignMaps].map(([name, map]) => ({ name, title: map.name, ...factsOfCampaignMap(map) })),

  weapons: () =>
    [...catalogue.weapons].map(([name, weapon]) => ({
      name,
      kind: weapon.kind,
      range: weapon.kind === 'ranged' ? weapon.range.join('-') : '',
      dice: weapon.dice,
      accuracy: weapon.accuracy,
      damage: weapon.damage,
      tags: weapon.tags.join(', '),
    })),

  decks: () =>
    [...cardStock.decks].map(([name, deck]) => {
      const { size, lines } = checkAnyDeck(deck, cardStock);
      return { name, game: deck.game, title: deck.name, cards: size, different: lines.length };
    }),

  cards: () => [
    ...[...cardStock['ms-war'].values()].map(({ number, name, type, corps, cost }) => ({
      number,
      name,
      game: 'ms-war',
      type,
      faction: corps,
      cost,
    })),
    ...[...cardStock['gundam-war'].values()].map(({ number, name, type, colour, cost }) => ({
      number,
      name,
      game: 'gundam-war',
      type,
      faction: colour,
      cost: cost ? costInWords(cost) : '',
    })),
  ],
};

export async function listReport(kind: ListKind): Promise<Report> {
  if (kind === 'scenarios') await loadRays();
  const rows = LISTS[kind]();
  const headings = Object.keys(rows[0] ?? {}).map((key) => key.toUpperCase());
  return { json: rows, text: columns([headings, ...rows.map((row) => Object.values(row))]) };
}
