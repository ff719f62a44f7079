import type { Mark } from '../engine/events';
import type { Seat } from '../engine/game';
import type * as engine from '../engine/procedure';
import type { Battle, Unit } from './battle';
import type { Command } from './commands';
import type { BattleEvent, RollEvent } from './events';
import type { BattleFrame } from './frames';
import type { BattlePrompt } from './prompts';
import type { UnitId } from './terms';
import { nameOf } from './units';

export type MoraleCause =
  'terror' | 'friend-lost' | 'critical' | 'last-integrity' | 'half-force' | 'kill' | 'overwhelmed' | 'drift-path';

export interface BattleState extends Battle {
  stack: BattleFrame[];
  /** Checks wait here until the attack or fight that caused them is over (r.morale). */
  moraleDue: {
    unit: UnitId;
    cause: MoraleCause;
    /** The unit that it happened to, by which a group knows one event from the next. */
    about: UnitId;
  }[];
}

export interface Vocabulary {
  frame: BattleFrame;
  state: BattleState;
  event: BattleEvent;
  command: Command;
  prompt: BattlePrompt;
}

export type Play = engine.Play<Vocabulary>;
export type Procedure<F extends BattleFrame> = engine.Procedure<Vocabulary, F>;
export type Choice<F extends BattleFrame> = engine.Choice<Vocabulary, F>;

/** One of a unit's actions, checked and ready to be taken. */
export interface Action {
  speed: 'free' | 'fast' | 'slow';
  isCharge?: boolean;
  /** A check to be passed first. Failing it costs no action. */
  dare?: ((play: Play) => boolean) | undefined;
  take(play: Play): void;
}

type Roller = Unit | { seat: Seat };
type Reading = Pick<RollEvent, 'outcome'> & Partial<Pick<RollEvent, 'marks' | 'needs' | 'odds'>>;

/** The only way that Skirmish draws dice, so that none goes unlogged. */
export function roll(play: Play, by: Roller, purpose: string, count: number, read: (faces: number[]) => Reading) {
  const faces = play.dice.roll(count);
  const plain = { marks: faces.map((): Mark => 'plain'), needs: faces.map(() => null) };
  const unit = 'id' in by ? by.id : null;
  const context = play.state.stack.at(-1)?.kind === 'attack' && { inAttack: true as const };
  play.emit({ type: 'roll', seat: by.seat, unit, purpose, faces, ...plain, ...read(faces), ...context });
  return faces;
}

export function rollDie(play: Play, by: Roller, purpose: string, outcome: (face: number) => string): number {
  const [face = 0] = roll(play, by, purpose, 1, ([rolled = 0]) => ({ outcome: outcome(rolled) }));
  return face;
}

export interface Test {
  needs: number;
  passed: string;
  failed: string;
}

export function rollTest(play: Play, by: Roller, purpose: string, { needs, passed, failed }: Test): boolean {
  const [face = 0] = roll(play, by, purpose, 1, ([rolled = 0]) => ({
    marks: [rolled >= needs ? 'pass' : 'fail'],
    needs: [needs],
    outcome: rolled >= needs ? passed : failed,
  }));
  return face >= needs;
}

/** Logs a sentence that opens with the unit's name. */
export const note = (play: Play, unit: Unit, deed: string): void =>
  play.emit({ type: 'note', seat: unit.seat, text: `${nameOf(play.state, unit)} ${deed}` });
