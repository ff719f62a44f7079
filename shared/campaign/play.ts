import type { MatchEvent, RollEvent } from '../engine/events';
import type { Seat } from '../engine/game';
import type * as engine from '../engine/procedure';
import type { Refusal } from '../engine/refusal';
import type { Tile } from '../formats/campaign-map';
import type { Command } from './commands';
import type { Id, War } from './war';

export const NEWS = [
  'turn',
  'fortune',
  'move',
  'battle',
  'result',
  'capture',
  'base',
  'pilot',
  'loss',
  'note',
] as const;

/** A line of the war log. */
export interface News {
  type: (typeof NEWS)[number];
  seat: Seat;
  text: string;
  team?: Id;
  /** Where it happened. A Team that moved went through each in turn. */
  tiles?: Tile[];
  /** The number of the battle that it is about. */
  battle?: number;
}

export type CampaignEvent = News | RollEvent | MatchEvent;

export type CampaignPrompt =
  /** The tiles are those for the first of the Teams. */
  | { kind: 'place'; seat: Seat; teams: Id[]; tiles: Tile[] }
  | { kind: 'orders'; seat: Seat }
  | { kind: 'base'; seat: Seat; team: Id }
  | { kind: 'join'; seat: Seat; teams: Id[] }
  | { kind: 'game-type'; seat: Seat }
  /** It is put to the referee, who answers when the battle's own table has a result. */
  | { kind: 'battle'; seat: Seat }
  | { kind: 'retreat'; seat: Seat; team: Id; tiles: Tile[] };

export interface SetupFrame {
  kind: 'setup';
  at: 'muster' | 'next' | 'place';
  placements: number;
}

export interface TurnFrame {
  kind: 'turn';
  at: 'begin' | 'check' | 'orders' | 'end';
}

export interface BaseFrame {
  kind: 'base';
  at: 'services';
  team: Id;
}

export interface BattleFrame {
  kind: 'battle';
  at: 'gather' | 'join' | 'muster' | 'game-type' | 'fight' | 'fall-back' | 'retreat' | 'close';
  /** The sides that are still to be asked to join. */
  asking: Seat[];
  /** The Teams that are still to retreat. */
  retreating: Id[];
}

type CampaignFrame = SetupFrame | TurnFrame | BaseFrame | BattleFrame;

export interface CampaignState extends War {
  stack: CampaignFrame[];
  nextId: Id;
  /** How many turns in a row have begun with no Team on the map. */
  emptyTurns: number;
}

export interface CampaignView extends War {
  prompt: CampaignPrompt | null;
}

export interface Vocabulary {
  frame: CampaignFrame;
  state: CampaignState;
  event: CampaignEvent;
  command: Command;
  prompt: CampaignPrompt;
}

export type Play = engine.Play<Vocabulary>;
export type Procedure<F extends CampaignFrame> = engine.Procedure<Vocabulary, F>;

/** A command that has been checked against a war, ready to be carried out on that same war. */
export type Plan = ((play: Play) => void) | Refusal;

export const tell = (play: Play, type: News['type'], seat: Seat, text: string, about: Partial<News> = {}): void =>
  play.emit({ ...about, type, seat, text });

/** The only way that a campaign draws dice, so that none goes unlogged. */
export function roll(
  play: Play,
  seat: Seat,
  purpose: string,
  count: number,
  read: (faces: number[]) => string,
): number[] {
  const faces = play.dice.roll(count);
  const plain = { marks: faces.map(() => 'plain' as const), needs: faces.map(() => null) };
  play.emit({ type: 'roll', seat, unit: null, purpose, faces, ...plain, outcome: read(faces) });
  return faces;
}

export const rollDie = (play: Play, seat: Seat, purpose: string, read: (face: number) => string): number =>
  roll(play, seat, purpose, 1, ([face = 1]) => read(face))[0] ?? 1;
