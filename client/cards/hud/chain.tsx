import type { Copy, CopyId } from '#shared/cards/copy';
import type { Seat } from '#shared/engine/game';
import { SideMark } from '../../ui/side-mark';
import { useCardIndex } from './card-index';
import { Mention } from './mention';

export interface ShownLink {
  seat: Seat;
  from: Copy;
  target: CopyId | null;
  does: string;
  resolving: boolean;
}

/** The link that resolves first comes first. */
export function Chain({ name, links }: { name: string; links: ShownLink[] }) {
  const { copyOf } = useCardIndex();
  return (
    <section className="chain stack tight" aria-label={name}>
      <h3>
        {name}{' '}
        <span className="aside">{links.length === 0 ? 'empty' : links.length > 1 && 'resolves from the top'}</span>
      </h3>
      {links.length > 0 && (
        <ol className="stack tight">
          {links.map(({ seat, from, target, does, resolving }, place) => {
            const aimed = copyOf(target);
            return (
              <li key={links.length - place} data-side={seat} aria-current={resolving}>
                <SideMark seat={seat} /> <Mention copy={from} />
                {target !== null && <> on {aimed?.card ? <Mention copy={aimed} /> : 'a card that has gone'}</>}
                {resolving && <span className="warning small"> resolving</span>}
                <span className="small quiet detail">{does}</span>
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}
