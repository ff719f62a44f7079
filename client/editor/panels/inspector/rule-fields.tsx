import { GROUNDS, STRUCTURE_CLASSES, type PieceRules } from '#shared/formats/map';
import { STRUCTURES, structureOf } from '#shared/skirmish/terrain/structures';
import { Explained, Pick, Switch } from '../../../ui/fields';
import { NumberInput } from '../number-input';
import { GROUND_WORDS } from './ground-words';
import { shared, type Inspected } from './inspected';

const SWITCHES = {
  blocksSight: 'Blocks sight',
  conceals: 'Conceals: In Cover inside',
  water: 'Water',
  spans: 'Bridge: spans water or a drop',
  runway: 'Runway: aircraft can land',
} as const;

const MIXED = [['Mixed', undefined]] as const;

interface RuleFieldsProps {
  pieces: Inspected[];
  /** Each piece's changes may depend on its rules as they stand. */
  set(changes: (rules: PieceRules) => Partial<PieceRules>, merge?: string): void;
}

function figuresOf(rules: PieceRules) {
  const { armour, integrity, damage } = structureOf(rules) ?? STRUCTURES.house;
  return { ...armour, integrity, damage };
}

const asStructure = ({ dice, on, integrity, damage }: ReturnType<typeof figuresOf>) => ({
  armour: { dice, on },
  integrity,
  damage,
});

function Destruction({ pieces, set }: RuleFieldsProps) {
  const picked = shared(pieces, ({ rules: { structure } }) =>
    structure && typeof structure === 'object' ? ('own' as const) : structure,
  );
  const figure = (label: string, key: keyof ReturnType<typeof figuresOf>, least: number, most: number) => (
    <NumberInput
      label={label}
      range={[least, most]}
      whole
      value={shared(pieces, ({ rules }) => figuresOf(rules)[key])}
      onChange={(to) => set((rules) => ({ structure: asStructure({ ...figuresOf(rules), [key]: to }) }), key)}
    />
  );
  return (
    <>
      <Pick<typeof picked>
        label="Destruction"
        options={[
          ...(picked === undefined ? MIXED : []),
          ['Indestructible', null],
          ...STRUCTURE_CLASSES.map((id) => [STRUCTURES[id].name, id] as const),
          ['Its own figures', 'own'],
        ]}
        value={picked}
        onChange={(to) =>
          to !== undefined && set((rules) => ({ structure: to === 'own' ? asStructure(figuresOf(rules)) : to }))
        }
      />
      {pieces.every(({ rules }) => rules.structure) && (
        <div className="editor-columns">
          {figure('Armour dice', 'dice', 0, 12)}
          {figure('Armour saves on', 'on', 2, 6)}
          {figure('Integrity', 'integrity', 1, 99)}
          {figure('Collapse damage', 'damage', 0, 20)}
        </div>
      )}
    </>
  );
}

export function RuleFields({ pieces, set }: RuleFieldsProps) {
  const ground = shared(pieces, ({ rules }) => rules.ground);
  const isFlat = pieces.every((piece) => piece.isFlat);
  return (
    <>
      <Explained means={ground && GROUND_WORDS[ground][1]}>
        <Pick<typeof ground>
          label="Terrain type"
          options={[...(ground ? [] : MIXED), ...GROUNDS.map((id) => [GROUND_WORDS[id][0], id] as const)]}
          value={ground}
          onChange={(to) => to && set(() => ({ ground: to }))}
        />
      </Explained>
      <div className="stack tight">
        {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((rule) => {
          if (rule === 'blocksSight' && isFlat) return <p key={rule}>Flat, so it never blocks sight.</p>;
          const on = shared(pieces, ({ rules }) => rules[rule]);
          const label = on === undefined ? `${SWITCHES[rule]} (some)` : SWITCHES[rule];
          return <Switch key={rule} label={label} on={on ?? false} onChange={(to) => set(() => ({ [rule]: to }))} />;
        })}
      </div>
      <Destruction {...{ pieces, set }} />
    </>
  );
}
