import type { Prompt } from '../engine/game';
import type { Frame, Next, Play, Question } from '../engine/procedure';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import type { Copy, CopyId } from './copy';
import type { CardVocabulary } from './play';

/** A command that the rules would take now. */
export interface Move<Command> {
  command: Command;
  label: string;
  /** What it does, where its label does not say. */
  detail?: string;
}

export interface PickCommand {
  type: 'pick';
  cards: CopyId[];
}

export interface Selection {
  /** With their faces, as some may be in a pile that the view hides. */
  among: Copy[];
  least: number;
  most: number;
  /** Whether the order of the picks matters. */
  ordered: boolean;
}

/** Everyone is shown the question. Only the seat that must answer is shown the answers. */
export interface CardPrompt<Command = unknown, Kind extends string = string> extends Prompt {
  kind: Kind;
  question: string;
  /** What the others are shown instead, if the question names a card that they have not seen. */
  aloud?: string;
  moves: Move<Command>[];
  /** Why a card of one's own has no move. */
  barred: { card: CopyId; why: string }[];
  pick: Selection | null;
  /** The face-up card whose text is being carried out by hand. */
  about?: Copy;
}

export const withoutAnswers = <P extends CardPrompt>({ aloud, ...prompt }: P): P => ({
  ...(prompt as P),
  question: aloud ?? prompt.question,
  moves: [],
  barred: [],
  pick: null,
});

type Asking<V extends CardVocabulary> = { seat: number; kind: V['prompt']['kind']; question: string };

export interface Offer<V extends CardVocabulary, F extends Frame> extends Move<V['command']> {
  take(play: Play<V>): Next<F>;
}

export interface Menu<V extends CardVocabulary, F extends Frame> extends Asking<V> {
  offers: Offer<V, F>[];
  barred?: CardPrompt['barred'];
  /** Explains a command that is not on offer, if it can. It may use nothing that the seat does not know. */
  whyNot?(command: V['command']): Refusal | undefined;
}

export const spelling = (command: object): string => JSON.stringify(Object.entries(command).toSorted());

/** A question whose every legal answer is listed, so that neither a page nor a bot needs a rule of its own. */
export const menu = <V extends CardVocabulary, F extends Frame>(
  list: (state: V['state'], frame: F) => Menu<V, F>,
): Question<V, F> => ({
  ask(state, frame) {
    const { seat, kind, question, offers, barred = [] } = list(state, frame);
    return {
      seat,
      kind,
      question,
      moves: offers.map(({ command, label, detail }) => ({ command, label, ...(detail && { detail }) })),
      barred,
      pick: null,
    };
  },
  answer(play, frame, command) {
    const { offers, question, whyNot } = list(play.state, frame);
    const offer = offers.find((each) => spelling(each.command) === spelling(command));
    return offer ? offer.take(play) : (whyNot?.(command) ?? refuse(`That does not answer the question: ${question}`));
  },
});

export interface Picking<V extends CardVocabulary, F extends Frame, C extends Copy> extends Asking<V> {
  aloud?: string;
  among: C[];
  least: number;
  most: number;
  ordered?: boolean;
  take(play: Play<V>, picked: C[]): Next<F> | Refusal;
}

function pickedFrom<C extends Copy>(among: C[], { least, most }: Selection, ids: CopyId[]): C[] | Refusal {
  const picked = [...new Set(ids)].flatMap((id) => among.filter((copy) => copy.id === id));
  if (picked.length < ids.length) return refuse('Pick only from the cards on offer, each once.');
  if (picked.length >= least && picked.length <= most) return picked;
  return refuse(`Pick ${least === most ? least : `from ${least} to ${most}`} of the cards, not ${picked.length}.`);
}

/** A question that is answered with some cards. It never asks for more than there are. */
export function picking<V extends CardVocabulary, F extends Frame, C extends Copy>(
  list: (state: V['state'], frame: F) => Picking<V, F, C>,
): Question<V, F> {
  const pickOf = ({ among, least, most, ordered = false }: Picking<V, F, C>): Selection => ({
    among: among.map(({ id, seat, card }) => ({ id, seat, card })),
    least: Math.min(least, among.length),
    most: Math.min(most, among.length),
    ordered,
  });
  const isPick = (command: { type: string }): command is PickCommand => command.type === 'pick';
  return {
    ask(state, frame) {
      const asked = list(state, frame);
      return {
        seat: asked.seat,
        kind: asked.kind,
        question: asked.question,
        ...(asked.aloud && { aloud: asked.aloud }),
        moves: [],
        barred: [],
        pick: pickOf(asked),
      };
    },
    answer(play, frame, command) {
      const asked = list(play.state, frame);
      if (!isPick(command)) return refuse(`That does not answer the question: ${asked.question}`);
      const picked = pickedFrom(asked.among, pickOf(asked), command.cards);
      return isRefusal(picked) ? picked : asked.take(play, picked);
    },
  };
}

export const choice = <V extends CardVocabulary, F extends Frame>(
  option: string,
  label: string,
  take: Offer<V, F>['take'],
) => ({ command: { type: 'choose' as const, option }, label, take });
