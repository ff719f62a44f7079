#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout has the scripts and may need building; an installed package comes built.
if (existsSync(new URL('../scripts/checkout.js', import.meta.url))) {
  const { prepare } = await import('../scripts/checkout.js');
  const [first = 'serve'] = process.argv.slice(2);
  const serves = first === 'serve' || first.startsWith('-');
  prepare(serves ? ['server', 'client'] : ['server']);
}

await import(new URL('../dist/server/cli.js', import.meta.url).href);
