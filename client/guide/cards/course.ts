import type { CardEvent } from '#shared/cards/events';
import type { CardPrompt } from '#shared/cards/prompts';
import type { CardView } from '#shared/cards/view';
import { voidedIn } from '#shared/engine/events';
import type { CardCommand } from '../../cards/focus';
import { type Guide, PUPIL, type Words } from '../lesson';

/** Words about the question that is open, and the answer to give. */
export interface Tip extends Words {
  command: CardCommand & { option?: string; area?: string };
}

/** One card game's part in the guide. Its lessons follow the prompts, so that any shuffle will do. */
export interface Course<View extends CardView = CardView> {
  welcome: string;
  /** Said once the pupil's first turn is over. */
  lookingAhead: string;
  farewell: string;
  tipFor(view: View, prompt: NonNullable<View['prompt']>): Tip;
}

/** Passes, or picks as few cards as it may. */
export function least({ pick, moves }: CardPrompt<CardCommand>): Tip['command'] {
  if (pick) return { type: 'pick', cards: pick.among.slice(0, pick.least).map(({ id }) => id) };
  return moves.find(({ command }) => command.card === undefined)?.command ?? moves[0]?.command ?? { type: 'pass' };
}

/** A tip that only explains, and gives the least answer. */
export const saying =
  (title: string, text: string) =>
  (_: CardView, prompt: CardPrompt<CardCommand>): Tip => ({ title, text, command: least(prompt) });

export const anyOther = saying('A card’s text', 'A card is asking for a choice. Enlarge it to read what it does.');

function milestonesIn(log: CardEvent[]) {
  const voided = voidedIn(log);
  const events = log.filter((_, place) => !voided.has(place));
  const first = (type: string) =>
    events.findIndex((event) => event.type === type && 'seat' in event && event.seat === PUPIL);
  const hasTurnEnded = (place: number) => place >= 0 && events.slice(place + 1).some(({ type }) => type === 'turn');
  return {
    hasBegun: events.some(({ type }) => type === 'turn'),
    hasPlayed: hasTurnEnded(first('turn')),
    hasAttacked: first('attack') >= 0,
    isOver: hasTurnEnded(first('attack')),
  };
}

const WELCOME = 'Your first turn';
const LOOKING_AHEAD = 'Turn one is done';
const WAITING: Words = {
  title: 'Playing out',
  text: 'The log tells all that happens. Hover over a card, or hold a finger on it, to enlarge it and read what its keywords mean.',
};

/** It guides the first turn, and stays on for whoever wants it until the turn of their first attack is over. */
export const guideBy =
  <View extends CardView>(course: Course<View>): Guide<View, CardEvent, Tip['command']> =>
  (view, log, { read }) => {
    const { hasBegun, hasPlayed, hasAttacked, isOver } = milestonesIn(log);
    const lessons = [
      { title: 'Your hand', isDone: hasBegun },
      { title: 'Your first turn', isDone: hasPlayed },
      { title: 'Your first attack', isDone: hasAttacked },
    ];
    if (isOver || view.result) return { title: 'Over to you', text: course.farewell, lessons, isOver: true };
    if (!read.includes(WELCOME)) return { title: WELCOME, text: course.welcome, lessons, toRead: WELCOME };
    if (hasPlayed && !read.includes(LOOKING_AHEAD)) {
      const text = `${course.lookingAhead} Leave the guide here, or keep it until your first attack.`;
      return { title: LOOKING_AHEAD, text, lessons, toRead: LOOKING_AHEAD };
    }
    if (view.prompt?.seat !== PUPIL) return { ...WAITING, lessons };
    const { command, ...words } = course.tipFor(view, view.prompt);
    return { ...words, lessons, errand: command };
  };
