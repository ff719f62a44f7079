import { pino } from 'pino';
import { metrics } from './metrics';

/** Lines are held while they cannot be written, as on a full disk, and dropped past this. */
const LARGEST_BACKLOG = 1_000_000;

/** An error's other fields are left out: a database's may quote a row, and a row may hold a seed. */
function described(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { message, code, stack, cause } = error as NodeJS.ErrnoException;
  return { message, code, ...(cause ? { cause: described(cause) } : { stack }) };
}

/** JSON lines on standard error. Keys, links, seeds, passwords, addresses and what players type are never passed to it. */
export const log = pino(
  {
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: described },
    hooks: {
      logMethod(line, write, level) {
        if (level >= (pino.levels.values.error ?? 0)) metrics.errors.inc();
        write.apply(this, line);
      },
    },
  },
  pino.destination({ dest: 2, sync: true, maxLength: LARGEST_BACKLOG }).on('error', () => undefined),
);
