import { refuse, type Refusal } from '#shared/engine/refusal';
import { log } from '../log';
import { StaleClaim } from '../storage/claims';
import { Outage } from '../storage/outage';

export type Outcome = Promise<Refusal | void>;

/** A refusal that says nothing against what was asked. */
interface Fault extends Refusal {
  isFault: true;
}

const fault = (sentence: string): Fault => ({ ...refuse(sentence), isFault: true });

export const isFault = (refusal: Refusal): boolean => 'isFault' in refusal;

export const SERVER_FAULT = fault('The server could not do that, so nothing has changed. Try again.');
const MOVED = fault('This table is being loaded again. See how it stands before you repeat that.');

/** Does a table's tasks one at a time. One that throws is logged and refused, and the next goes on. */
export class WorkQueue {
  private last: Outcome = Promise.resolve();

  constructor(private readonly tableId: string) {}

  add(task: () => Outcome): Outcome {
    return (this.last = this.last.then(task).catch((err: unknown) => {
      if (err instanceof StaleClaim) return MOVED;
      log.error({ err, table: this.tableId }, 'A table could not do what was asked');
      return err instanceof Outage ? fault(err.message) : SERVER_FAULT;
    }));
  }

  async finish(): Promise<void> {
    await this.last;
  }
}
