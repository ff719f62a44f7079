import { withSign } from '#shared/engine/words';
import type { Effect } from '#shared/formats/ms-war-card';
import { patched } from '#shared/formats/patched';
import { ZONE_NAMES } from '#shared/ms-war/names';
import { Pick } from '../../../ui/fields';
import { FilterFields } from './filter-fields';
import { EFFECT_NAMES, effectOfKind, KEYWORD_OPTIONS, kindOfSubject, subjectOfKind } from './vocabulary';
import type { SubjectKind } from './vocabulary';
import { Maybe, numbersFrom, optionsOf } from '../small-fields';

const PLAYERS = optionsOf({ you: 'You', opponent: 'Your opponent', both: 'Each player' });
const SUBJECTS = optionsOf({ target: 'A picked card', self: 'This card', each: 'Each card that fits' });
const DURATIONS = optionsOf({ battle: 'This battle', turn: 'This turn', lasting: 'While in play' });
const DESTINATIONS = optionsOf({
  hand: 'Hand',
  dock: ZONE_NAMES.dock,
  'supply-top': `Top of ${ZONE_NAMES.supply}`,
  'supply-bottom': `Bottom of ${ZONE_NAMES.supply}`,
  factory: ZONE_NAMES.factory,
  'dry-dock': ZONE_NAMES['dry-dock'],
  defunct: ZONE_NAMES.defunct,
});

interface EffectProps {
  effect: Effect;
  /** What it may act on: the card itself, its target, or each card that fits a filter. The first is the default. */
  subjects: readonly [SubjectKind, ...SubjectKind[]];
  onChange(effect: Effect): void;
}

/** A form that can make any effect, and nothing else. */
export function EffectFields({ effect, subjects, onChange }: EffectProps) {
  const most = effect.do === 'clash' ? 20 : 6;
  return (
    <div className="small-fields">
      <Pick
        label="Effect"
        options={optionsOf(EFFECT_NAMES)}
        value={effect.do}
        onChange={(kind) => onChange(effectOfKind(kind, effect, subjects[0]))}
      />
      {'player' in effect && (
        <Pick
          label="Player"
          options={PLAYERS}
          value={effect.player}
          onChange={(player) => onChange({ ...effect, player })}
        />
      )}
      {'on' in effect && (
        <Pick
          label="On"
          options={SUBJECTS.filter(([, kind]) => subjects.includes(kind) || kind === kindOfSubject(effect.on))}
          value={kindOfSubject(effect.on)}
          onChange={(kind) => onChange({ ...effect, on: subjectOfKind(kind) })}
        />
      )}
      {'count' in effect && (
        <Pick
          label="How many"
          options={numbersFrom(1, 20)}
          value={effect.count}
          onChange={(count) => onChange({ ...effect, count })}
        />
      )}
      {'amount' in effect && (
        <Pick
          label="By"
          options={numbersFrom(-most, most, withSign)}
          value={effect.amount}
          onChange={(amount) => onChange({ ...effect, amount })}
        />
      )}
      {effect.do === 'grant' && (
        <Pick
          label="Keyword"
          options={KEYWORD_OPTIONS}
          value={effect.keyword}
          onChange={(keyword) => onChange({ ...effect, keyword })}
        />
      )}
      {effect.do === 'move' && (
        <Pick label="To" options={DESTINATIONS} value={effect.to} onChange={(to) => onChange({ ...effect, to })} />
      )}
      {(effect.do === 'clash' || effect.do === 'grant') && (
        <Maybe
          label="Lasts"
          none="Battle, or else turn"
          options={DURATIONS}
          value={effect.until}
          onChange={(until) => onChange(patched(effect, { until }))}
        />
      )}
      {effect.do === 'search' && (
        <FilterFields
          legend="The card to find"
          printed
          filter={effect.for}
          onChange={(filter) => onChange({ ...effect, for: filter })}
        />
      )}
      {'on' in effect && typeof effect.on === 'object' && (
        <FilterFields legend="The cards that fit" filter={effect.on} onChange={(on) => onChange({ ...effect, on })} />
      )}
    </div>
  );
}
