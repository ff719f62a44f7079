import type { Copy, CopyId } from '#shared/cards/copy';
import type { CardView } from '#shared/cards/view';
import type { Seat } from '#shared/engine/game';
import { listed } from '#shared/engine/words';
import { SideMark } from '../../ui/side-mark';
import { playerName } from '../player-names';
import { useCardIndex } from './card-index';
import { Mentioning } from './mention';
import { ownSeat } from './naming';

export interface ShownLink {
  seat: Seat;
  /** Null for what no card does. */
  from: Copy | null;
  /** It may name that card. */
  label: string;
  targets: CopyId[];
  does: string;
  resolving: boolean;
}

/** A card's text says "you" of its own player. */
const saidFor = (view: CardView, seat: Seat, text: string) =>
  seat !== ownSeat(view) && /\byour?\b/i.test(text) ? `For ${playerName(view, seat)}: ${text}` : text;

export const MANUAL_TEXT = 'Its text is carried out by hand.';

/** The link that resolves first comes first. */
export function Chain({ view, name, links }: { view: CardView; name: string; links: ShownLink[] }) {
  const { copyOf, nameOf } = useCardIndex();
  return (
    <section className="chain stack tight" aria-label={name}>
      <h3>
        {name}{' '}
        <span className="aside">{links.length === 0 ? 'empty' : links.length > 1 && 'resolves from the top'}</span>
      </h3>
      {links.length > 0 && (
        <ol className="stack tight">
          {links.map(({ seat, from, label, targets, does, resolving }, place) => {
            const aimed = targets.flatMap((id) => copyOf(id) ?? []).filter(({ card }) => card !== null);
            return (
              <li key={links.length - place} data-side={seat} aria-current={resolving}>
                <SideMark seat={seat} /> <Mentioning text={label} cards={from ? [from] : []} />
                {targets.length > 0 && (
                  <>
                    {' '}
                    on <Mentioning text={listed(aimed.map(nameOf)) || 'a card that has gone'} cards={aimed} />
                  </>
                )}
                {resolving && <span className="warning small"> resolving</span>}
                <span className="small quiet detail">{saidFor(view, seat, does)}</span>
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}
