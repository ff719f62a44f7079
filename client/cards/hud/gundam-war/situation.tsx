import { locate, nameOf, opponentOf } from '#shared/cards/board';
import type { Copy } from '#shared/cards/copy';
import { counted, listed } from '#shared/engine/words';
import { type Area, AREAS } from '#shared/formats/gundam-war/terms';
import type { Strike } from '#shared/gundam-war/battle/plan';
import { ZONE_NAMES } from '#shared/gundam-war/names';
import { SPECIALS } from '#shared/gundam-war/specials/all';
import { linkInWords } from '#shared/gundam-war/text/links';
import type { ShownSquad, WarView } from '#shared/gundam-war/view';
import { SideMark } from '../../../ui/side-mark';
import { Term } from '../../../ui/term';
import { Chain, MANUAL_TEXT } from '../chain';
import { Mentioning } from '../mention';
import { whose } from '../naming';
import { comingStrikes } from './reckoning';

const copiesOf = (view: WarView, ids: number[]): Copy[] => ids.flatMap((id) => locate(view, id)?.laid ?? []);

function Squad({ view, squad: { seat, units, strength, effects } }: { view: WarView; squad: ShownSquad }) {
  const cards = copiesOf(view, units);
  return (
    <li className="fighter" data-side={seat}>
      <p className="grow small">
        <SideMark seat={seat} /> <Mentioning text={cards.map((copy) => nameOf(view, copy)).join(', ')} cards={cards} />{' '}
        {effects.map((id) => (
          <Term key={id} means={SPECIALS[id].summary}>
            <span className="badge">{SPECIALS[id].name}</span>
          </Term>
        ))}
      </p>
      <strong>
        <span className="for-readers">Strength </span>
        {strength}
      </strong>
    </li>
  );
}

function strikeInWords(view: WarView, { seat, hits, nation }: Strike): string[] {
  const victim = whose(view, opponentOf(seat));
  const dead = copiesOf(
    view,
    hits.flatMap(({ id, destroys }) => (destroys ? id : [])),
  ).map((copy) => nameOf(view, copy));
  return [
    ...(dead.length > 0 ? [`${victim} ${listed(dead)} ${dead.length > 1 ? 'are' : 'is'} destroyed.`] : []),
    ...(nation > 0 ? [`${victim} Nation loses ${counted(nation, 'card')}.`] : []),
  ];
}

function Battle({ view, area }: { view: WarView; area: Area }) {
  const squads = view.squads.filter((squad) => squad.area === area);
  const strikes = comingStrikes(view).filter((strike) => strike.area === area);
  if (squads.length === 0) return null;
  return (
    <section className="stack tight" aria-label={ZONE_NAMES[area]}>
      <h3>{ZONE_NAMES[area]}</h3>
      <ul>
        {squads.map((squad) => (
          <Squad key={squad.seat} view={view} squad={squad} />
        ))}
      </ul>
      {strikes.length > 0 && (
        <output className="small forecast">
          <strong>If damage were dealt now:</strong>{' '}
          {strikes.flatMap((strike) => strikeInWords(view, strike)).join(' ') || 'Nothing is lost.'}
        </output>
      )}
    </section>
  );
}

/** The cut comes first, as it is what a player must answer. */
export function Situation({ view }: { view: WarView }) {
  const links = view.cut.toReversed().map((link) => ({
    ...link,
    resolving: link.resolving ?? false,
    does: [linkInWords(link), ...(link.manual ? [MANUAL_TEXT] : [])].join(' '),
  }));
  return (
    <>
      <Chain view={view} name="Cut" links={links} />
      {AREAS.map((area) => (
        <Battle key={area} view={view} area={area} />
      ))}
    </>
  );
}
