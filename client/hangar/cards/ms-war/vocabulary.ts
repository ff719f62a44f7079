import { KEYWORDS, TRIGGERS } from '#shared/formats/ms-war-card';
import type { Ability, Card, Condition, Deed, Effect, Keyword, Subject } from '#shared/formats/ms-war-card';
import { patched } from '#shared/formats/patched';
import { KEYWORD_TERMS } from '#shared/ms-war/names';

// What the forms offer, and how a part of a card stays valid when its kind is changed.

export const KEYWORD_OPTIONS = KEYWORDS.map((keyword): [string, Keyword] => [KEYWORD_TERMS[keyword].name, keyword]);

export const EFFECT_NAMES: Record<Effect['do'], string> = {
  draw: 'Draw',
  discard: 'Discard',
  'discard-at-random': 'Discard at random',
  search: 'Search the Supply Base',
  'lose-supply': 'Lose cards from the Supply Base',
  recycle: 'Recycle from the Dry Dock',
  'reveal-supply': 'Reveal from the Supply Base',
  'reveal-hand': 'Reveal the hand',
  shuffle: 'Shuffle the Supply Base',
  'add-material': 'Add Materials',
  'expend-material': 'Expend Materials',
  'ready-material': 'Regenerate Materials',
  experience: 'Change War Experience',
  clash: 'Change Clash Points',
  grant: 'Give a keyword',
  move: 'Move a card',
  destroy: 'Destroy a card',
  expend: 'Expend a card',
  ready: 'Ready a card',
  reveal: 'Reveal a card',
};

export const MOMENT_NAMES: Record<Ability['when'], string> = {
  played: 'When played',
  attacks: 'When attacking',
  defends: 'When defending',
  wins: 'On winning a battle',
  hits: 'On Battle Damage',
  destroyed: 'When destroyed',
  'turn-start': 'At the start of the turn',
  activated: 'When used, once a turn',
  always: 'Always',
};

/** The moments that can come for each type of card. */
export const MOMENTS: Record<Card['type'], Ability['when'][]> = {
  ms: [...TRIGGERS, 'activated', 'always'],
  pilot: [...TRIGGERS, 'activated', 'always'],
  event: ['played'],
  battlefield: ['played', 'destroyed', 'turn-start', 'activated', 'always'],
};

export type SubjectKind = 'self' | 'target' | 'each';

export const kindOfSubject = (subject: Subject): SubjectKind => (typeof subject === 'string' ? subject : 'each');
export const subjectOfKind = <Kind extends SubjectKind>(kind: Kind) =>
  (kind === 'each' ? { type: 'ms' } : kind) as Exclude<Kind, 'each'> | Exclude<Subject, string>;

/** It keeps what it can of the effect that it replaces. */
export function effectOfKind(kind: Effect['do'], old: Effect, subject: SubjectKind): Effect {
  const player = 'player' in old ? old.player : 'you';
  const on = 'on' in old ? old.on : subjectOfKind(subject);
  switch (kind) {
    case 'reveal-hand':
    case 'shuffle':
      return { do: kind, player };
    case 'experience':
      return { do: kind, player, amount: 1 };
    case 'search':
      return { do: kind, for: { type: 'ms' } };
    case 'clash':
      return { do: kind, on, amount: 1 };
    case 'grant':
      return { do: kind, on, keyword: 'preemptive-strike' };
    case 'move':
      return { do: kind, on, to: 'hand' };
    case 'destroy':
    case 'expend':
    case 'ready':
    case 'reveal':
      return { do: kind, on };
    default:
      return { do: kind, player, count: 'count' in old ? old.count : 1 };
  }
}

export const FIRST_EFFECT: Effect = { do: 'draw', player: 'you', count: 1 };

export function abilityOfKind(when: Ability['when'], old?: Ability): Ability {
  const proviso = old?.if && { if: old.if };
  if (when === 'always') return { when, ...proviso, on: 'self', clash: 1 };
  const deed = old?.when === 'always' ? undefined : old;
  const doing = { ...proviso, ...(deed?.target && { target: deed.target }), effects: deed?.effects ?? [FIRST_EFFECT] };
  return when === 'activated' ? { when, cost: 0, ...doing } : { when, ...doing };
}

/** A deed has a target just when one of its effects needs one. */
export function withEffects(deed: Deed, effects: Effect[]): Deed {
  const isAimed = effects.some((effect) => 'on' in effect && effect.on === 'target');
  return patched(deed, { effects, target: isAimed ? (deed.target ?? { type: 'ms' }) : undefined });
}

export const FIRST_CONDITIONS = {
  cards: { cards: { side: 'own', type: 'ms' }, atLeast: 1 },
  experience: { experience: 'you', atLeast: 1 },
  supply: { supply: 'you', atMost: 20 },
} satisfies Record<string, Condition>;

/** Only an M.S. has Clash Points, a model number and a weapon. */
export const changesForType = (card: Card, type: Card['type']): Partial<Card> =>
  type === 'ms' ? { type, clash: card.clash ?? 1 } : { type, clash: undefined, model: undefined, weapon: undefined };
