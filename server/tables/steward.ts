import type { Match } from '#shared/engine/match';
import type { Motion } from '#shared/engine/motions';
import type { Think } from '../bots/bot';
import type { Database } from '../storage/database';
import type { Standing } from './audience';
import type { GiveHint } from './hints';
import type { Tenancy, Writing } from './tenancy';

export interface Services {
  db: Database;
  think: Think;
  giveHint: GiveHint;
  /** Loads another table if need be, and has it look at what is stored. It does not wait for that. */
  wake(tableId: string): void;
}

/** The referee's answer to its prompt, or a motion that every seat has in effect agreed to. */
export type Errand = { command: unknown } | { motion: Motion };

/**
 * The server's own part at a table that is tied to others. Such a table plays on with nobody at it.
 * A steward reads only what is stored, so after a crash it picks up where it was.
 */
export interface Steward {
  alongside?(standing: Standing, next: Match): Writing | undefined;
  /** `isWoken` is false just after a step of the table's own. */
  errandAt(means: Services & Pick<Tenancy, 'write'>, standing: Standing, isWoken: boolean): Promise<Errand | undefined>;
}
