import type { CampaignView } from '#shared/campaign/play';
import { ALL_TILES, isSameTile, placeName } from '#shared/campaign/tiles';
import { holderOf, type Team } from '#shared/campaign/war';
import type { Tile } from '#shared/formats/campaign-map';
import { notify } from '../../session/session';
import { selectTeam, useWarFocus } from '../focus';
import { StaffMap, TILE } from '../map/staff-map';
import { actingTeam, type LitTile, litTiles, whyNot } from '../offers';
import { decide, useMyPrompt, useWarStage } from '../presenter';
import { Counter } from './counter';
import { pressable } from './pressable';
import { Trails } from './trails';

const INSET = 4;

const boxOf = ([x, y]: Tile, inset = 0) => ({
  x: (x - 1) * TILE + inset,
  y: (y - 1) * TILE + inset,
  width: TILE - 2 * inset,
  height: TILE - 2 * inset,
});

function take({ at, command }: LitTile): void {
  if (command) decide(command);
  useWarFocus.setState({ target: command ? null : at, isRaising: false, ...(!command && { tab: 'Teams' }) });
}

/** Crossed swords, over a tile's lower corner. */
const Swords = ({ at: [x, y] }: { at: Tile }) => (
  <g className="swords" transform={`translate(${x * TILE - 18} ${y * TILE - 34})`}>
    <circle r={15} />
    <path d="M-8-8L8 8M8-8L-8 8M-8 3l5 5M8 3l-5 5" />
  </g>
);

export function WarMap({ view }: { view: CampaignView }) {
  const { map } = view.terms;
  const prompt = useMyPrompt();
  const { team: selected, target } = useWarFocus();
  const cue = useWarStage((stage) => stage.cue);
  const acting = actingTeam(view, prompt, selected);
  const lit = litTiles(view, prompt, acting);
  const litAt = (tile: Tile | null) => lit.find(({ at }) => isSameTile(tile, at));

  /** A tile that is not lit says why. */
  function pressTile(to: Tile) {
    const isOrdering = acting && prompt?.kind === 'orders' && acting.seat === prompt.seat && !isSameTile(acting.at, to);
    const why = isOrdering && whyNot(view, prompt, { type: 'move', team: acting.id, to });
    if (why) notify(why);
    else selectTeam(null);
  }

  function pressCounter(team: Team) {
    const offer = litAt(team.at);
    if (offer && (offer.kind === 'attack' || prompt?.kind !== 'orders')) take(offer);
    else selectTeam(team.id === selected ? null : team.id);
  }

  const noted = cue?.tiles?.at(-1) ?? view.teams.find(({ id }) => id === cue?.team)?.at;
  return (
    <div className="war-map">
      <StaffMap map={map} holderOf={(tile) => holderOf(view, tile)} label={`Map of ${map.name}`} underlay={<Trails />}>
        {ALL_TILES.map((tile) => (
          <rect key={`${tile}`} className="plain-tile" {...boxOf(tile)} onClick={() => pressTile(tile)} />
        ))}
        {lit.map((offer) => (
          <rect
            key={`${offer.at}`}
            className="lit-tile"
            data-kind={offer.kind}
            data-aimed={isSameTile(target, offer.at)}
            rx={8}
            {...boxOf(offer.at, INSET)}
            {...pressable(`${offer.verb} ${placeName(map, offer.at)}`, () => take(offer))}
          />
        ))}
        {noted && <rect className="noted-tile" rx={8} {...boxOf(noted, INSET)} />}
        {view.teams
          .filter(({ at }) => at !== null)
          .map((team) => (
            <Counter
              key={team.id}
              war={view}
              team={team}
              isSelected={team === acting}
              onPress={() => pressCounter(team)}
            />
          ))}
        {view.clash && <Swords at={view.clash.at} />}
      </StaffMap>
      {cue && cue.type !== 'move' && (
        <p className="panel war-news" data-side={cue.seat}>
          <bdi>{cue.text}</bdi>
        </p>
      )}
    </div>
  );
}
