// Loaded into a test's server, so that its matches get the same seeds on every run and no test hangs on luck.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const SEED_BYTES = 32;
const { randomBytes } = crypto;
let seeds = 0;

crypto.randomBytes = (size, ...rest) =>
  size === SEED_BYTES ? crypto.createHash('sha256').update(`seed ${seeds++}`).digest() : randomBytes(size, ...rest);
syncBuiltinESMExports();
