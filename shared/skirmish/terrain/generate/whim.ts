import { rankedBy } from '../../../engine/collections';
import { hashOfSeed } from '../../../engine/dice';

/** The choices that the book leaves to whoever lays the table. The same seed gives the same ones. */
export class Whim {
  private state: number;

  constructor(seed: string) {
    this.state = Number.parseInt(hashOfSeed(seed).slice(0, 8), 16);
  }

  /** Mulberry32, as a table takes too many draws to hash each one. */
  between(least: number, most: number): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return least + ((most - least) * ((mixed ^ (mixed >>> 14)) >>> 0)) / 2 ** 32;
  }

  /** Up to `reach` either side of zero. */
  within(reach: number): number {
    return this.between(-reach, reach);
  }

  happens(odds: number): boolean {
    return this.between(0, 1) < odds;
  }

  sign(): number {
    return this.happens(0.5) ? 1 : -1;
  }

  shuffled<T>(items: readonly T[]): T[] {
    return rankedBy(items, () => this.between(0, 1));
  }
}
