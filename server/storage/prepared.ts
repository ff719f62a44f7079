import type { Compilable, CompiledQuery } from 'kysely';
import type { Database } from './database';
import { isPostgres } from './dialect';

/**
 * For the few queries that every command makes, where building one takes longer than running it.
 * It is built once, with each field's name in place of its value. So every value in it must come from `values`.
 */
export function prepared<Values extends object, Row>(build: (db: Database, values: Values) => Compilable<Row>) {
  const byDialect = new Map<boolean, CompiledQuery<Row>>();
  const namesOf = (values: Values) => Object.fromEntries(Object.keys(values).map((name) => [name, name])) as Values;

  return async (db: Database, values: Values): Promise<Row[]> => {
    const query = byDialect.get(isPostgres(db)) ?? build(db, namesOf(values)).compile();
    byDialect.set(isPostgres(db), query);
    const parameters = query.parameters.map((name) => values[name as keyof Values]);
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
