import { type CampaignMap, campaignMapSchema } from '#shared/formats/campaign-map';
import { type WarId, WARS } from '#shared/formats/campaign-terms';
import { Explained, Pick } from '../../ui/fields';
import { RequiredName } from '../builder/live-fields';
import { type Edit, withWar } from './painting';

const WAR_OPTIONS = Object.entries(WARS).map(
  ([id, { name, factions }]) => [`${name}: ${factions.length} sides`, id as WarId] as const,
);
const LONGEST_BRIEFING = campaignMapSchema.shape.briefing.unwrap().maxLength ?? undefined;

export function Details({ map, edit }: { map: CampaignMap; edit: Edit }) {
  return (
    <>
      <RequiredName label="Name" value={map.name} onChange={(name) => edit((now) => ({ ...now, name }), 'name')} />
      <Pick label="War" options={WAR_OPTIONS} value={map.war} onChange={(war) => edit((now) => withWar(now, war))} />
      <label className="field">
        Briefing
        <textarea
          dir="auto"
          rows={4}
          maxLength={LONGEST_BRIEFING}
          value={map.briefing}
          onChange={({ target }) => edit((now) => ({ ...now, briefing: target.value }), 'briefing')}
        />
      </label>
      {map.coasts && (
        <Explained means="This map has coasts of its own, which stay put when you paint land or sea.">
          <button onClick={() => edit((now) => ({ ...now, coasts: undefined }))}>Draw the coasts from the tiles</button>
        </Explained>
      )}
      {map.orbits && <button onClick={() => edit((now) => ({ ...now, orbits: undefined }))}>Remove the orbits</button>}
    </>
  );
}
