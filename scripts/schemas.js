// Writes the JSON Schemas in docs/schemas from the zod schemas: `npm run schemas`.
import { writeFileSync } from 'node:fs';
import { loadBundled } from './bundle.js';
import { install, root } from './checkout.js';

install();
process.chdir(root);
const [{ jsonSchemas }, prettier] = [await loadBundled('shared/formats/json-schemas.ts'), await import('prettier')];
for (const [name, schema] of jsonSchemas()) {
  const filepath = `docs/schemas/${name}.json`;
  const style = await prettier.resolveConfig(filepath);
  writeFileSync(filepath, await prettier.format(JSON.stringify(schema), { ...style, filepath }));
}
