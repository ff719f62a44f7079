import { type FormEvent, useMemo, useState } from 'react';
import { useSearchParams } from 'wouter';
import { STARTING_TEAMS } from '#shared/campaign/agree';
import { problemsOfMap } from '#shared/campaign/map-check';
import type { CampaignOptions } from '#shared/campaign/war';
import { range } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import { WARS } from '#shared/formats/campaign-terms';
import { optionsSchema } from '#shared/formats/scenario';
import { USUAL_MAP, USUAL_TEAM_LIMIT, usualTeamOf } from '#shared/protocol/campaign';
import { LONGEST_NAME } from '#shared/protocol/limits';
import type { TeamPick } from '#shared/protocol/requests';
import { factionName } from '#shared/skirmish/armies/factions';
import { InColours } from '../../campaign/in-colours';
import { loadHangar } from '../../hangar/loading';
import { flush } from '../../hangar/saving';
import { keepName, playerName } from '../../net/identity';
import { ChosenLevel } from '../../ui/chosen-level';
import { Explained } from '../../ui/fields';
import { Page } from '../../ui/page';
import { PlayedBy, type Who } from '../../ui/played-by';
import { SideMark } from '../../ui/side-mark';
import { Failure, WhenLoaded } from '../../ui/states';
import { useLoaded } from '../../ui/use-loaded';
import { useShelf } from '../armies/offers';
import { HangarLink } from '../hangar-link';
import { FormLinks } from '../new-table/form-links';
import { Opener } from '../new-table/opener';
import { useOpenTable } from '../use-open-table';
import { MapPicker, useMapOffers } from './map-picker';
import { OptionFields } from './option-fields';
import { Overview } from './overview';
import { TeamPicks, whyNotPicks } from './team-picks';

const USUAL_OPTIONS: CampaignOptions = {
  limit: USUAL_TEAM_LIMIT,
  historical: false,
  carriesMorale: false,
  battle: optionsSchema.parse({}),
};

function Form({ linked }: { linked: string | null }) {
  const [maps, shelf] = [useMapOffers(), useShelf()];
  const [mapId, setMapId] = useState(linked ?? USUAL_MAP);
  const { id, pick, map } =
    maps.find((offer) => offer.id === mapId) ??
    present(
      maps.find((offer) => offer.id === USUAL_MAP),
      'the usual map',
    );
  const [options, setOptions] = useState(USUAL_OPTIONS);
  const [who, setWho] = useState<Who[]>(['me', 'friend', 'computer']);
  // By faction, so that a look at another war's map loses nothing.
  const [picked, setPicked] = useState<Record<string, TeamPick[] | undefined>>({});
  const [title, setTitle] = useState('');
  const [name, setName] = useState(playerName() ?? '');
  const { open, busy, error } = useOpenTable();

  const sides = useMemo(
    () =>
      WARS[map.war].factions.map((faction, seat) => {
        const usual = range(STARTING_TEAMS).map((place) => picked[faction]?.[place] ?? usualTeamOf(faction));
        const picks = (options.historical && picked[faction]) || usual;
        return { faction, picks, isLegal: !whyNotPicks({ map, options, seat, shelf }, picks) };
      }),
    [map, options, picked, shelf],
  );
  const illegal = sides.find(({ isLegal }) => !isLegal);

  function submit(event: FormEvent) {
    event.preventDefault();
    keepName(name);
    const {
      battle: { environment: _, time: __, ...battle },
      ...terms
    } = options;
    const [seats, teams] = [who.slice(0, sides.length), sides.map(({ picks }) => picks)];
    open(
      {
        game: 'campaign',
        map: pick,
        title: title.trim() || undefined,
        seats,
        teams,
        ...terms,
        options: battle,
        lobby: true,
      },
      flush,
    );
  }

  return (
    <InColours map={map}>
      <form className="new-table" onSubmit={submit}>
        <MapPicker offers={maps} picked={id} onPick={setMapId} />
        <div className="stack">
          <Failure
            message={id === mapId ? null : 'The map in this link is not in your hangar, so the usual one is picked.'}
          />
          <section className="card stack" aria-label="The campaign">
            <Overview map={map} />
            <label className="field">
              Name of the campaign
              <input
                dir="auto"
                maxLength={LONGEST_NAME}
                placeholder={map.name}
                value={title}
                onChange={({ target }) => setTitle(target.value)}
              />
            </label>
          </section>
          {sides.map(({ faction, picks }, seat) => (
            <section key={faction} className="card stack" aria-label={factionName(faction)}>
              <div className="row">
                <h2 className="grow">
                  <SideMark seat={seat} /> {factionName(faction)}
                </h2>
                <HangarLink>Build a Team</HangarLink>
              </div>
              <div className="pairs">
                <PlayedBy
                  label="Played by"
                  who={who[seat] ?? 'computer'}
                  onChange={(player) => setWho(who.with(seat, player))}
                />
              </div>
              <TeamPicks
                {...{ map, options, seat, shelf, picks }}
                onChange={(changed) => setPicked({ ...picked, [faction]: changed })}
              />
              {who[seat] === 'friend' && <p className="quiet small">Your friend can pick other Teams in the lobby.</p>}
            </section>
          ))}
          {who.slice(0, sides.length).includes('computer') && (
            <section className="card pairs">
              <Explained means="How well it fights its battles.">
                <ChosenLevel />
              </Explained>
            </section>
          )}
          <OptionFields options={options} onChange={setOptions} />
          <Opener
            {...{ name, busy, error }}
            onName={setName}
            obstacle={problemsOfMap(map)[0] ?? (illegal && `${factionName(illegal.faction)} needs legal Teams.`)}
          />
        </div>
      </form>
    </InColours>
  );
}

const load = () => loadHangar().then(() => true);

export default function NewCampaign() {
  const [search] = useSearchParams();
  return (
    <Page title="New campaign">
      <FormLinks current="campaign" />
      <WhenLoaded loaded={useLoaded(load)} what="the maps">
        {() => <Form linked={search.get('map')} />}
      </WhenLoaded>
    </Page>
  );
}
