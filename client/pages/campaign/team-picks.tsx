import { Plus } from 'lucide-react';
import { useMemo } from 'react';
import { whyNotSide } from '#shared/campaign/agree';
import { mostTeams } from '#shared/campaign/bases/entering';
import { ALL_TILES, groundAt } from '#shared/campaign/tiles';
import type { CampaignOptions } from '#shared/campaign/war';
import { unique } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { CampaignMap } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import type { TeamPick } from '#shared/protocol/requests';
import { whyUnfit } from '#shared/skirmish/armies/roster';
import { RemoveButton } from '../../hangar/designer/remove-button';
import { ArmySelect } from '../armies/army-select';
import { isOwn, keyOf, offerFor, offersFrom, type Shelf } from '../armies/offers';

interface Siding {
  map: CampaignMap;
  options: CampaignOptions;
  seat: Seat;
  shelf: Shelf;
}

/** The server checks again, by the same function. */
export function whyNotPicks({ map, options, seat, shelf }: Siding, picks: TeamPick[]): string | undefined {
  const armies = picks.flatMap((wanted) => shelf.armies.find(({ pick }) => keyOf(pick) === keyOf(wanted))?.army ?? []);
  if (armies.length < picks.length) return 'Pick an army for each Team.';
  return whyNotSide({ map, options }, seat, armies, shelf.content)?.refused;
}

interface PicksProps extends Siding {
  picks: TeamPick[];
  onChange(picks: TeamPick[]): void;
}

export function TeamPicks({ map, options, seat, shelf, picks, onChange }: PicksProps) {
  const offers = useMemo(() => {
    const armies = shelf.armies.filter(({ army }) => army.faction === WARS[map.war].factions[seat]);
    return offersFrom({ ...shelf, armies }, { ...options.battle, limit: options.limit });
  }, [shelf, map, seat, options]);
  const sheets = picks.flatMap((pick) => offerFor(offers, pick)?.sheets ?? []);
  const unfit = unique(ALL_TILES.map((tile) => groundAt(map, tile).theatre)).flatMap(
    (theatre) => whyUnfit(sheets, theatre) ?? [],
  );
  const [last, objection] = [picks.at(-1), whyNotPicks({ map, options, seat, shelf }, picks)];
  return (
    <div className="stack tight">
      <div className="pairs">
        {picks.map((picked, place) => (
          <div key={place} className="row tight team-pick">
            <ArmySelect
              label={`Team ${place + 1}`}
              offers={offers}
              picked={offerFor(offers, picked)}
              otherwise="Pick an army"
              onPick={({ pick }) => (typeof pick === 'string' || isOwn(pick)) && onChange(picks.with(place, pick))}
            />
            {options.historical && picks.length > 1 && (
              <RemoveButton name={`Team ${place + 1}`} onClick={() => onChange(picks.toSpliced(place, 1))} />
            )}
          </div>
        ))}
      </div>
      {options.historical && last && picks.length < mostTeams(options) && (
        <div className="row">
          <button type="button" onClick={() => onChange([...picks, last])}>
            <Plus size={16} /> Add a Team
          </button>
        </div>
      )}
      {unfit.length > 0 && <p className="warning small">{unfit.join(' ')} Such a unit sits out a battle there.</p>}
      {objection && (
        <p role="alert" className="notice bad small">
          <bdi>{objection}</bdi>
        </p>
      )}
    </div>
  );
}
