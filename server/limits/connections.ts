import { refuse, type Refusal } from '#shared/engine/refusal';
import { PLAYERS_PER_ADDRESS, type Caller } from './allowances';

export const MOST_CONNECTIONS = 20;

/** Counts the sockets that each player, and each address, has open to this process. */
export class Connections {
  private readonly open = new Map<string, number>();

  constructor(private readonly factor: number) {}

  whyNoMore({ player = '', address = '' }: Caller): Refusal | undefined {
    const most = MOST_CONNECTIONS * this.factor;
    if (this.countOf(player) >= most) return refuse(`A player can have ${most} tables open at once. Close a tab.`);
    if (this.countOf(address) < most * PLAYERS_PER_ADDRESS) return undefined;
    return refuse(`One address can have ${most * PLAYERS_PER_ADDRESS} tables open at once. Close a tab.`);
  }

  change({ player, address }: Caller, by: 1 | -1): void {
    for (const key of [player, address]) {
      if (!key) continue;
      const count = this.countOf(key) + by;
      if (count > 0) this.open.set(key, count);
      else this.open.delete(key);
    }
  }

  private countOf(key: string): number {
    return this.open.get(key) ?? 0;
  }
}
