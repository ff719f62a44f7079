import { REFEREE } from '#shared/engine/game';
import { decide, type MatchStep } from '#shared/engine/match';
import { makeMotion } from '#shared/engine/motions';
import type { Cause } from '#shared/engine/record';
import type { Refusal } from '#shared/engine/refusal';
import { log } from '../log';
import type { Standing } from './audience';
import type { Errand, Services, Steward } from './steward';
import type { Tenancy } from './tenancy';
import type { Outcome, WorkQueue } from './work-queue';

const RETRY_MS = 5000;

interface Surroundings {
  services: Services;
  tenancy: Tenancy;
  standing: Readonly<Standing>;
  work: WorkQueue;
  isComputerPlaying(): boolean;
  commit(step: MatchStep | Refusal, cause: Cause): Outcome;
}

function stepFor({ game, table, match }: Standing, errand: Errand): [MatchStep | Refusal, Cause] {
  const { promptId } = match;
  if ('command' in errand) {
    const { command } = errand;
    return [decide(game, match, { seat: REFEREE, promptId, command }), { kind: 'decision', seat: null, command }];
  }
  const [{ motion }, seat] = [errand, match.proposal?.seat ?? 0];
  const made = { seat, voices: table.seats.map(() => 'mine' as const), promptId, motion };
  return [makeMotion(game, match, made), { kind: 'motion', seat, command: motion }];
}

/** Runs a steward's errands, and keeps its table loaded for as long as the server has something to do there. */
export class Errands {
  private closed = false;

  constructor(
    readonly steward: Steward,
    private readonly around: Surroundings,
  ) {}

  async goOn(isWoken: boolean): Promise<void> {
    const { services, tenancy, standing, work, isComputerPlaying, commit } = this.around;
    tenancy.setBusy(true);
    const outcome = await work.add(async () => {
      const means = { ...services, write: tenancy.write };
      const errand = this.closed ? undefined : await this.steward.errandAt(means, standing, isWoken);
      if (!errand) return tenancy.setBusy(isComputerPlaying());
      const refusal = await commit(...stepFor(standing, errand));
      if (!refusal) void this.goOn(true);
      return refusal;
    });
    if (!outcome || this.closed) return;
    log.warn({ table: tenancy.tableId, reason: outcome.refused }, 'The referee’s errand was not done');
    setTimeout(() => this.closed || void this.goOn(isWoken), RETRY_MS).unref();
  }

  close(): void {
    this.closed = true;
  }
}
