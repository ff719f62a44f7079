import type { Copy } from '#shared/cards/copy';
import { useCardIndex } from './card-index';
import { pointingAt } from './pointing';

/** A card's name in a sentence. */
export function Mention({ copy }: { copy: Copy }) {
  const { nameOf } = useCardIndex();
  return (
    <bdi className="mention" {...pointingAt(copy)}>
      {nameOf(copy)}
    </bdi>
  );
}

/** A sentence in which each name of one of these cards can be pointed at. */
export function Mentioning({ text, cards }: { text: string; cards: Copy[] }) {
  const { nameOf } = useCardIndex();
  const known = cards.filter(({ card }) => card !== null).toSorted((a, b) => nameOf(b).length - nameOf(a).length);
  if (known.length === 0) return text;
  const anyName = known.map((copy) => nameOf(copy).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  return text.split(new RegExp(`(${anyName})`)).map((part, place) => {
    const copy = known.find((each) => nameOf(each) === part);
    return copy ? <Mention key={place} copy={copy} /> : part;
  });
}
