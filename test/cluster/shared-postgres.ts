import { Postgres } from './services';

/** Vitest's global set-up: the server in which the storage tests make their databases. */
export async function setup() {
  const postgres = await new Postgres().start();
  process.env.SORTIE_TEST_POSTGRES = postgres.url;
  return () => postgres.dispose();
}
