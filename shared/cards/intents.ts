import { unique } from '../engine/collections';
import type { Frame, Next, Play } from '../engine/procedure';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import type { Copy, CopyId } from './copy';
import type { CardVocabulary } from './play';
import type { CardPrompt, Menu, Move, Offer } from './prompts';

export interface Action<V extends CardVocabulary> extends Move<V['command']> {
  /** The other player may respond to it. */
  links?: true;
  take(play: Play<V>): void;
}

/** One thing that a player might do with a card: each legal way of doing it, or why there is none. */
export interface Intent<V extends CardVocabulary> {
  type: V['command']['type'];
  card: CopyId;
  /** Which of the card's texts, as its command names it. */
  text?: string;
  ways: Action<V>[] | Refusal;
  /** It belongs to another moment, so the player probably means something else by pressing the card. */
  isUntimely?: boolean;
}

export const intent = <V extends CardVocabulary>(
  type: Intent<V>['type'],
  { id }: Copy,
  ways: Intent<V>['ways'],
): Intent<V> => ({ type, card: id, ways });

export const actionsIn = <V extends CardVocabulary>(intents: Intent<V>[]): Action<V>[] =>
  intents.flatMap(({ ways }) => (isRefusal(ways) ? [] : ways));

/** For each card that has nothing legal, the reason against what it is likeliest to be wanted for. */
const barredIn = <V extends CardVocabulary>(intents: Intent<V>[]): CardPrompt['barred'] =>
  unique(intents.map(({ card }) => card)).flatMap((card) => {
    const all = intents.filter((each) => each.card === card);
    const ways = (all.find(({ isUntimely }) => !isUntimely) ?? all[0])?.ways;
    return ways && isRefusal(ways) && all.every((each) => isRefusal(each.ways)) ? [{ card, why: ways.refused }] : [];
  });

function whyNotAmong<V extends CardVocabulary>(intents: Intent<V>[], command: V['command']): Refusal | undefined {
  if (!('card' in command)) return undefined;
  const named = 'text' in command ? command.text : undefined;
  const all = intents.filter(
    ({ type, card, text }) => type === command.type && card === command.card && text === named,
  );
  if (all.length === 0) return refuse('You have no such card to do that with.');
  return all.map(({ ways }) => ways).find(isRefusal) ?? refuse('That is not a legal target.');
}

/** All that a menu needs to offer some intents. */
export const offering = <V extends CardVocabulary, F extends Frame>(
  intents: Intent<V>[],
  then: (play: Play<V>, action: Action<V>) => Next<F>,
  passes: Offer<V, F>[],
): Pick<Menu<V, F>, 'offers' | 'barred' | 'whyNot'> => ({
  offers: [
    ...actionsIn(intents).map((action): Offer<V, F> => ({
      command: action.command,
      label: action.label,
      take(play) {
        action.take(play);
        return then(play, action);
      },
    })),
    ...passes,
  ],
  barred: barredIn(intents),
  whyNot: (command) => whyNotAmong(intents, command),
});
