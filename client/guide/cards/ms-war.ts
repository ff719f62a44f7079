import { cardsIn, faceOf, locate } from '#shared/cards/board';
import type { Copy } from '#shared/cards/copy';
import { bestBy, rankedBy } from '#shared/engine/collections';
import { WINNING_EXPERIENCE } from '#shared/ms-war/board';
import type { DuelPrompt } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';
import { PUPIL } from '../lesson';
import { anyOther, type Course, least, saying, type Tip } from './course';

type Tipster = (view: DuelView, prompt: DuelPrompt) => Tip;

/** One face down and one face up. */
const FIRST_MATERIALS = 2;
const REDRAWN = 3;

const pickOf = (cards: Copy[]) => ({ type: 'pick', cards: cards.map(({ id }) => id) });

/** The cards that can best be spared: the dearest first, and any M.S. last. */
const spareCards = (view: DuelView) =>
  rankedBy(cardsIn(view, PUPIL, 'hand'), (laid) => {
    const { type, cost } = faceOf(view, laid);
    return cost - (type === 'ms' ? 100 : 0);
  });

const mulligan: Tipster = (view) => {
  const faces = cardsIn(view, PUPIL, 'hand').map((laid) => faceOf(view, laid));
  const starter = faces.find(({ type, cost }) => type === 'ms' && cost <= FIRST_MATERIALS);
  const advice = starter
    ? `${starter.name} is one, so keep this hand.`
    : 'This hand has none, so swap some cards and hope for one.';
  return {
    title: 'Your hand',
    text: `You may swap any of these cards, once. You want an M.S. that costs ${FIRST_MATERIALS} or less, to play in your first turn. ${advice}`,
    command: pickOf(starter ? [] : spareCards(view).slice(0, REDRAWN)),
  };
};

const strategy: Tipster = (view, prompt) => {
  const suits = prompt.moves.flatMap(({ command }) => {
    const laid = command.type === 'play' ? locate(view, command.card)?.laid : undefined;
    return laid && faceOf(view, laid).type === 'ms' ? { command, face: faceOf(view, laid) } : [];
  });
  const best = bestBy(suits, ({ face }) => face.clash ?? 0);
  if (best) {
    const { name, cost, clash = 0 } = best.face;
    const text = `The Strategic Phase is for playing cards, and those that you can pay for glow. ${name} costs ${cost} and has a strength, or Clash, of ${clash}. It waits on your Dock, where it can defend at once and attack next turn.`;
    return { title: 'Play an M.S.', text, command: best.command };
  }
  return {
    title: 'End the turn',
    text: 'You have no M.S. that you can play now. Any other card that glows is yours to try: a Pilot flies an M.S., an Event happens once, and a Battlefield affects both players. Spent Materials are ready again next turn.',
    command: least(prompt),
  };
};

const attack: Tipster = (view, prompt) => {
  const clashOf = (id: number) => view.standings.find((standing) => standing.id === id)?.clash ?? 0;
  const attacks = prompt.moves.flatMap(({ command }) => (command.type === 'attack' ? command : []));
  const command = view.attacked ? undefined : bestBy(attacks, ({ card }) => clashOf(card));
  const text = command
    ? 'If an M.S. defends, the one with less Clash is destroyed and the winner scores 1 War Experience. If none does, the enemy Supply Base loses as many cards as your Clash. An attacker cannot defend next turn.'
    : 'Each M.S. on your Dock may attack, one battle at a time. Those that stay at home can defend in your opponent’s turn.';
  return { title: 'Attack', text, command: command ?? least(prompt) };
};

const TIPS: Partial<Record<DuelPrompt['kind'], Tipster>> = {
  mulligan,
  strategy,
  attack,
  'first-player': saying('Who starts', 'You won the roll. Whoever starts skips their first draw, but builds first.'),
  'material-down': saying(
    'Materials',
    'Materials in your Factory pay for cards, and last all game. Each turn you may add two. The first comes face down off your Supply Base, which is your deck.',
  ),
  'material-up': (view) => ({
    title: 'Materials',
    text: 'The second Material is a card from your hand, face up. Any card makes the same Material, so give up one that you can spare.',
    command: pickOf(spareCards(view).slice(0, 1)),
  }),
  'material-take': saying(
    'Materials',
    'Having added a card from your hand, you may take a face-down Material into it. That leaves one Material fewer, and early on you need them all.',
  ),
  priority: saying(
    'Priority',
    'Either player may answer with an Event or an ability, even in the other’s turn. These wait on a chain, and the newest happens first. When both players pass, play goes on.',
  ),
  defend: saying(
    'Defend',
    'You may meet the attacker with an M.S. from your Dock, and the one with less Clash is destroyed. Or let it through, and lose cards from your Supply Base. Do that for now, and risk no M.S. before your first attack.',
  ),
  recycle: saying(
    'Recuperation',
    'In a turn with no attack, you may put the top card of your Dry Dock, the discard pile, back under your Supply Base.',
  ),
  discard: saying('Discard', 'Discarded cards go to your Dry Dock. You choose which.'),
};

export const msWarCourse: Course<DuelView> = {
  welcome: `You win M.S. War by scoring ${WINNING_EXPERIENCE} War Experience in battles, or by emptying your opponent’s deck. Each turn you build Materials, attack, and then play cards. A ring shows what to press next.`,
  lookingAhead:
    'Every turn goes like that, with an Attack Phase after the Materials once you have an M.S. on your Dock.',
  farewell: `That is the round of M.S. War: Materials, attacks, then new cards. The top bar counts each player’s War Experience and Supply Base.`,
  tipFor: (view, prompt) => (TIPS[prompt.kind] ?? anyOther)(view, prompt),
};
