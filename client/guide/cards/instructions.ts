import type { CopyId } from '#shared/cards/copy';
import { spelling } from '#shared/cards/prompts';
import type { CardFocus, CardMove, Question } from '../../cards/focus';
import { type Instruction, press } from '../lesson';
import type { Tip } from './course';

/** It may point at a card instead of a button. */
export interface CardInstruction extends Instruction {
  card?: CopyId;
}

type Hands = Pick<CardFocus, 'selected' | 'picked'> & { question: Question };

/** The button that confirms a pick or a sortie is named for what it does, so it is found by its key. */
const CONFIRM: Instruction = {
  controls: [
    ['Decision', { key: 'Space' }],
    ['Decision', { key: 'N' }],
  ],
};

const pressMove = ({ label }: CardMove) => press(['Decision', label]);

/** The next press on the way to a tip's command. */
export function instructionFor(
  command: Tip['command'],
  { question, selected, picked }: Hands,
  nameOf: (id: CopyId) => string,
): CardInstruction {
  const pressCard = (card: CopyId) => ({ say: `Press ${nameOf(card)}.`, keys: '← or →, then Enter', card });
  const { moves, pick } = question.prompt;
  if (pick) {
    // Whichever cards the pupil prefers will do.
    const wanted = command.cards ?? [];
    const card = picked.length < wanted.length ? wanted.find((id) => !picked.includes(id)) : undefined;
    return card === undefined ? CONFIRM : pressCard(card);
  }
  const isChoosing = moves.some((move) => move.command.card === selected);
  const move = moves.find((each) => spelling(each.command) === spelling(command));
  if (move && command.card !== undefined && command.card === selected) return pressMove(move);
  if (isChoosing) return press(['Decision', 'Cancel'], 'Esc');
  // A Unit that has joined a squad can no longer be sent, and the squad waits to be confirmed.
  if (!move) return CONFIRM;
  return command.card === undefined ? pressMove(move) : pressCard(command.card);
}
