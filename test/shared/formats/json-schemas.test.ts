import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { jsonSchemas } from '#shared/formats/json-schemas';

it.each(jsonSchemas())('has docs/schemas/%s.json up to date', (name, schema) => {
  expect(JSON.parse(readFileSync(`docs/schemas/${name}.json`, 'utf8')), 'Run "npm run schemas".').toEqual(schema);
});
