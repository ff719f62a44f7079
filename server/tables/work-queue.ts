import { refuse, type Refusal } from '#shared/engine/refusal';
import { log } from '../log';

export type Outcome = Promise<Refusal | void>;

export const SERVER_FAULT = refuse('The server could not do that, so nothing has changed. Try again.');

/** Does a table's tasks one at a time. One that throws is logged and refused, and the next goes on. */
export class WorkQueue {
  private last: Outcome = Promise.resolve();

  constructor(private readonly tableId: string) {}

  add(task: () => Outcome): Outcome {
    return (this.last = this.last.then(task).catch((error: unknown) => {
      log.error({ err: error, table: this.tableId }, 'A table could not do what was asked');
      return SERVER_FAULT;
    }));
  }

  async finish(): Promise<void> {
    await this.last;
  }
}
