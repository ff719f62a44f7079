import { afterAll, beforeAll, vi } from 'vitest';
import { connectTo } from '../../server/storage/database';
import { Player } from '../support/player';
import { TestServer } from '../support/server';
import { Postgres, Redis } from './services';

/** Two processes of one site, with a PostgreSQL and a Redis of their own, for one file of tests. */
export function site() {
  const [postgres, redis, nodes] = [new Postgres(), new Redis(), [new TestServer(), new TestServer()]];
  const made = { postgres, redis, nodes };

  beforeAll(async () => {
    await Promise.all([postgres.start(), redis.start()]);
    const variables = { SORTIE_DATABASE_URL: postgres.url, SORTIE_REDIS_URL: redis.url, SORTIE_METRICS: '0' };
    // Together, so that they also race to make the tables.
    await Promise.all(
      nodes.map((node) => Object.assign(node, { variables: { ...node.variables, ...variables } }).start()),
    );
    made.db = await connectTo(postgres.url);
  });
  afterAll(async () => {
    await made.db?.destroy();
    await Promise.all([...nodes, postgres, redis].map((each) => each.dispose()));
  });
  return made;
}

/** The same player, sent to another process by the load balancer. */
export const via = (node, { name, key }) => Object.assign(new Player(node, name), { key });

/** As a page does. */
export const eventually = (attempt) => vi.waitFor(attempt, { timeout: 60_000, interval: 100 });

/** A table that is live on the first node, with its second player connected through the other. */
export async function acrossNodes([here, there]) {
  const [owner, friend] = [new Player(here, 'Amuro'), new Player(there, 'Char')];
  const id = await owner.open(['me', 'friend']);
  const first = await owner.join(id);
  await friend.sit(id, await owner.invitation(id));
  await first.until(({ table }) => table.seats[1].name === 'Char');
  return { id, owner, friend, tabs: [first, await friend.join(id)] };
}
