import type { ReactNode } from 'react';
import type { FileStarts } from '#shared/cards/review/resume';
import type { CardView } from '#shared/cards/view';
import type { Seat } from '#shared/engine/game';
import type { CardGameId } from '#shared/protocol/games';
import type { Binding } from '../session/keys';
import type { Presenter } from '../session/presenter';
import type { Question } from './focus';
import type { PaletteProps } from './hud/by-hand';
import type { CardIndex } from './hud/card-index';
import type { ListedZone } from './hud/card-list';
import type { Laying } from './scene/card-scene';
import type { CardTypes } from './stage';

type PromptOf<View extends CardView> = NonNullable<View['prompt']>;

/** One game's part in the card table. All the rest of it is the same for every game. */
export interface CardGame<View extends CardView = CardView> {
  id: CardGameId;
  presenter: Presenter<CardTypes>;
  laying: Laying<View>;
  fileStarts: FileStarts<View>;
  /** Keys that only this game has. */
  bindings: Binding[];
  /** Adds to a view what the player is trying out and has not yet sent. */
  useTried?(view: View): View;

  indexOf(view: View): CardIndex;
  zonesOf(view: View): ListedZone[];
  questionOf(view: View, prompt: PromptOf<View>, answer: Question['answer']): Question;
  /** By kind of prompt, the words that follow "Waiting for Kai". */
  awaited: Record<string, string>;
  phasesOf(view: View): { name: string; isNow: boolean }[];
  /** As the top bar counts it. */
  turnOf(view: View): number;
  /** The columns of the result, by heading. */
  scoresOf(view: View, seat: Seat): Record<string, number>;

  Tallies(props: { view: View; seat: Seat }): ReactNode;
  /** The battle, and what is waiting to resolve. */
  Situation(props: { view: View }): ReactNode;
  Answers(props: { view: View; prompt: PromptOf<View> }): ReactNode;
  Palette(props: PaletteProps<View>): ReactNode;
  Stops(props: { onClose(): void }): ReactNode;
}
