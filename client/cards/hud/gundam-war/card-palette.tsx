import { useState } from 'react';
import { faceOf, locate, nameOf, type Whereabouts } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import { range } from '#shared/engine/collections';
import { withSign } from '#shared/engine/words';
import type { Effect, Gain, Modifier } from '#shared/formats/gundam-war/effects';
import { COLOURS, COUNTED_KEYWORDS, type Destination, PLAIN_KEYWORDS } from '#shared/formats/gundam-war/terms';
import { isArea, isFaceUp, isField, type Laid, type Zone } from '#shared/gundam-war/board';
import { COLOUR_NAMES, modifierInWords, STAT_NAMES } from '#shared/gundam-war/names';
import { SPECIALS } from '#shared/gundam-war/specials/all';
import type { WarView } from '#shared/gundam-war/view';
import { Pick } from '../../../ui/fields';
import type { EffectButton } from '../palette';
import { Stepper } from '../stepper';

const MOST = 20;
const SHIFTS = range(2 * MOST + 1).map((step) => [step === MOST ? '±0' : withSign(MOST - step), MOST - step] as const);

const PILES: [string, Destination][] = [
  ['To hand', 'hand'],
  ['To Junkyard', 'junkyard'],
  ['To my Hangar', 'hangar'],
  ['Top of Nation', 'nation-top'],
  ['Under Nation', 'nation-bottom'],
  ['To Lost Pile', 'lost'],
  ['Remove from game', 'removed'],
];

/** Each is made from the amount that is set. */
const GIFTS: (readonly [string, (amount: number) => Gain])[] = [
  ['No Battle Damage', () => ({ immune: 'battle' })],
  ['No effect damage', () => ({ immune: 'effects' })],
  ['Text negated', () => ({ negated: true })],
  ...COLOURS.map(
    (colour) => [`${COLOUR_NAMES[colour]} Power`, (amount: number) => ({ power: { colour, amount } })] as const,
  ),
  ...COUNTED_KEYWORDS.map(
    (keyword) => [`${SPECIALS[keyword].name} (X)`, (x: number) => ({ keyword: { keyword, x } })] as const,
  ),
  ...PLAIN_KEYWORDS.map((keyword) => [SPECIALS[keyword].name, () => ({ keyword: { keyword } })] as const),
];

const DURATIONS = [
  ['This turn', undefined],
  ['For good', true],
] as const;

function Changes({ button, isUnit }: { button: EffectButton<Effect>; isUnit: boolean }) {
  const [stats, setStats] = useState<Modifier>([1, 1, 1]);
  const [amount, setAmount] = useState(1);
  const [gift, setGift] = useState(0);
  const [lasting, setLasting] = useState<true>();
  const give = (label: string, gain: Gain = {}) => button(label, { do: 'alter', on: 'target', gain, lasting });
  return (
    <div className="deeds">
      {STAT_NAMES.map((name, place) => (
        <Pick
          key={name}
          label={name}
          options={SHIFTS}
          value={stats[place] ?? 0}
          onChange={(shift) => setStats(stats.with(place, shift) as Modifier)}
        />
      ))}
      <Pick label="Lasts" options={[...DURATIONS]} value={lasting} onChange={setLasting} />
      {give(`Give ${modifierInWords(stats)}`, { stats })}
      {button('As a coin', { do: 'coin', on: 'target', stats })}
      <Stepper label="Amount, or X" most={MOST} value={amount} onChange={setAmount} />
      {isUnit && button(`${amount} damage`, { do: 'damage', on: 'target', amount })}
      <div className="two-wide">
        {' '}
        <Pick
          label="Keyword or effect"
          options={GIFTS.map(([name], place) => [name, place])}
          value={gift}
          onChange={setGift}
        />
      </div>
      {give('Give that', GIFTS[gift]?.[1](amount))}
    </div>
  );
}

interface CardPaletteProps {
  view: WarView;
  found: Whereabouts<Zone, Laid>;
  /** `self` is a second card, for an effect that needs two. */
  buttonFor(self?: CopyId): EffectButton<Effect>;
}

/** What can be done by hand to one card, where it now lies. */
export function CardPalette({ view, found: { laid, zone }, buttonFor }: CardPaletteProps) {
  const hosts = view.standings.flatMap(
    ({ id, types }) => (types.includes('unit') && id !== laid.id && locate(view, id)?.laid) || [],
  );
  const [host = hosts[0]?.id, setHost] = useState<CopyId>();
  const { type } = faceOf(view, laid);
  const isUnit = view.standings.find(({ id }) => id === laid.id)?.types.includes('unit') ?? type === 'unit';
  const mayEnter = zone !== 'played' && type !== 'command';
  const button = buttonFor();
  const act = (label: string, deed: 'destroy' | 'save' | 'roll' | 'reroll' | 'reveal') =>
    button(label, { do: deed, on: 'target' });
  const move = (label: string, to: Destination) => to !== zone && button(label, { do: 'move', on: 'target', to });
  return (
    <>
      {isField(zone) && <Changes button={button} isUnit={isUnit} />}
      <div className="deeds">
        {isField(zone) && (laid.destroyed ? act('Save', 'save') : act('Destroy', 'destroy'))}
        {isField(zone) && (laid.rolled ? act('Reroll', 'reroll') : act('Roll', 'roll'))}
        {!isFaceUp(zone) && act('Reveal', 'reveal')}
        {PILES.map(([label, to]) => move(label, to))}
        {mayEnter && move('To my Field', 'field')}
        {isArea(zone) && move('Send home', 'home')}
        {mayEnter && isUnit && [move('To Space', 'space'), move('To Earth', 'earth')]}
        {mayEnter && !isUnit && host !== undefined && (
          <>
            <Pick
              label="Unit"
              options={hosts.map((each) => [nameOf(view, each), each.id])}
              value={host}
              onChange={setHost}
            />
            {buttonFor(host)('Set on it', { do: 'set', on: 'target' })}
          </>
        )}
      </div>
    </>
  );
}
