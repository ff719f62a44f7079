/** Steady noise from 0 to 1 for a pair of whole numbers. */
function hash(a: number, b: number): number {
  let mixed = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x3c6ef372, 0x165667b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

const eased = (share: number) => share * share * (3 - 2 * share);

/** Variety that comes out the same on every load. It only ever decides looks, never rules. */
export class Chance {
  private readonly seed: number;
  private drawn = 0;

  constructor(name: string) {
    this.seed = [...name].reduce((seed, letter) => Math.imul(seed ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  }

  between(least: number, most: number): number {
    return least + (most - least) * hash(this.seed, this.drawn++);
  }

  /** Up to `reach` either side of zero. */
  within(reach: number): number {
    return this.between(-reach, reach);
  }

  happens(odds: number): boolean {
    return this.between(0, 1) < odds;
  }

  pick<const Choices extends readonly [unknown, ...unknown[]]>(choices: Choices): Choices[number] {
    return choices[Math.floor(this.between(0, choices.length))] ?? choices[0];
  }

  /** Smooth blotches from 0 to 1, about one unit across. The same place always gives the same answer. */
  blotch(x: number, z: number): number {
    const [column, row] = [Math.floor(x), Math.floor(z)];
    const [across, down] = [eased(x - column), eased(z - row)];
    const along = (line: number) =>
      hash(this.seed + column, line) * (1 - across) + hash(this.seed + column + 1, line) * across;
    return along(row) * (1 - down) + along(row + 1) * down;
  }

  /** Blotches with finer ones laid over them. */
  mottle(x: number, z: number): number {
    return (
      0.55 * this.blotch(x, z) + 0.3 * this.blotch(x * 2.3 + 17, z * 2.3) + 0.15 * this.blotch(x * 5.1, z * 5.1 + 31)
    );
  }
}
