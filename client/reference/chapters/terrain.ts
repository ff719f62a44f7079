import { type PieceKind, terrainKitSchema } from '#shared/formats/map';
import { FORMS } from '#shared/geometry/piece';
import { poolInWords } from '#shared/skirmish/figures';
import { SCRAMBLE } from '#shared/skirmish/terrain/collapse';
import { structureOf, STRUCTURES } from '#shared/skirmish/terrain/structures';
import kit from '../../../models/terrain.json';
import { GROUND_WORDS } from '../../editor/panels/inspector/ground-words';
import type { Chapter, Entry } from '../book';
import { alphabetical, factLine } from './writing';

const { pieces } = terrainKitSchema.parse(kit);

const ROLES = {
  platform: 'It is solid, and a base can stand on its flat top.',
  obstacle: 'It is solid, and nothing can stand on it.',
  slope: 'Units can walk up it.',
  screen: 'Units can enter it.',
  surface: 'It is flat, and blocks no Sight.',
};

function pieceEntry(piece: PieceKind): Entry {
  const { name, form, ground, water, conceals, spans, runway } = piece;
  const structure = structureOf(piece);
  const sentences = [
    ROLES[FORMS[form].role],
    ground !== 'normal' && GROUND_WORDS[ground][1],
    conceals && 'A unit inside is at least In Cover.',
    spans && 'It carries a base over water or a drop.',
    runway && 'Aircraft can land on it.',
    structure
      ? `It has Armour ${poolInWords(structure.armour)} and Integrity ${structure.integrity}, and its fall deals ${structure.damage} damage.`
      : 'It cannot be destroyed.',
  ];
  return {
    title: name,
    facts: factLine(
      ground !== 'normal' && GROUND_WORDS[ground][0],
      water && 'Water',
      structure?.name !== name && structure?.name,
    ),
    body: [sentences.filter(Boolean).join(' ')],
  };
}

export const terrain: Chapter = {
  title: 'Terrain',
  entries: [
    {
      title: 'Types of ground',
      aliases: ['terrain', ...Object.values(GROUND_WORDS).map(([name]) => name)],
      body: [
        'Ground affects every base that touches it. A map may give any piece rules of its own.',
        { columns: ['Ground', 'Effect'], rows: Object.values(GROUND_WORDS) },
      ],
      see: ['Moving and turning', 'Cover'],
    },
    {
      title: 'Shooting terrain',
      aliases: ['collapse', 'building', 'destroy'],
      body: [
        `A piece in Sight can be shot at, and defends with its plain Armour at any range. When it falls, each unit in it or on it is put within ${SCRAMBLE}″ of its edge, and takes the damage.`,
        {
          columns: ['Structure', 'Armour', 'Integrity', 'Damage'],
          rows: Object.values(STRUCTURES).map((each) => [
            each.name,
            poolInWords(each.armour),
            each.integrity,
            each.damage,
          ]),
        },
      ],
      see: ['Destructible terrain'],
    },
    ...alphabetical(pieces.filter(({ form }) => form !== 'model').map(pieceEntry)),
  ],
};
