const [STOPPED, DECISIONS] = [0, 1];

/** Memory that a check shares with its threads, since one in the middle of a game reads no messages. */
export class Monitor {
  constructor(readonly memory = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT))) {}

  get isStopped(): boolean {
    return Atomics.load(this.memory, STOPPED) === 1;
  }

  get decisions(): number {
    return Atomics.load(this.memory, DECISIONS);
  }

  stop(): void {
    Atomics.store(this.memory, STOPPED, 1);
  }

  countDecision(): void {
    Atomics.add(this.memory, DECISIONS, 1);
  }
}
