import type { Keyword } from '../../formats/gundam-war/text';
import type { Special } from '../hooks';

const isTransform = ({ keyword }: Keyword) => keyword === 'transform';

export const transform: Special<'transform'> = {
  name: 'Transform',
  summary:
    'In the Battle Phase, while rerolled: switch to the other mode, with its stats and text. It switches back at the end of the turn.',
  text: ({ self }) => ({
    timing: { phase: 'battle' },
    cost: {},
    if: { self: { state: 'rerolled' } },
    hindrance: self.face.alternate ? self.laid.rolled === true && 'It is rolled.' : 'It has no other mode.',
    effects: [{ do: 'form', on: 'self', form: self.laid.form === 'transform' ? null : 'transform' }],
  }),
  form: {
    name: ({ alternate, name }) => alternate?.name ?? name,
    lasts: 'turn',
    reading: ({ alternate, keywords }) => ({
      stats: alternate?.stats ?? null,
      keywords: [...keywords.filter(isTransform), ...(alternate?.keywords.filter((each) => !isTransform(each)) ?? [])],
      abilities: alternate?.abilities ?? [],
    }),
  },
};
