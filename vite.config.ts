import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import type { Plugin, UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { plainExports } from './scripts/plain-exports.js';
import { printedBooks } from './scripts/printed-books.js';
import { SlowFirst } from './scripts/slow-first.js';

/** Browsers accept Brotli only over TLS or from localhost, so a friend on the LAN needs the gzip copy. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }) {
      const assets = join(dir, 'assets');
      for (const name of readdirSync(assets).filter((file) => /\.(js|css|svg)$/.test(file))) {
        const bytes = readFileSync(join(assets, name));
        const quality = bytes.length > 2e6 ? 5 : 9;
        writeFileSync(join(assets, `${name}.gz`), gzipSync(bytes));
        writeFileSync(
          join(assets, `${name}.br`),
          brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
        );
      }
    },
  };
}

/** A request's headers outweigh a small module, so the small ones that several pages share travel together. */
const groups = [
  { name: 'home', tags: ['$initial' as const] },
  {
    name: 'common',
    test: /node_modules.(lucide-react|zustand)|client.ui.(?!team-label)|session.settings|reference.(opening|search-field)|engine.(chance|narration|words)|protocol.(limits|lobby)|skirmish.(prompts|morale.tracks)\.ts|scenery.chance|table.palette/,
    minShareCount: 2,
  },
];

const client: UserConfig = {
  root: 'client',
  plugins: [react(), printedBooks(), precompress()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
};

const server: UserConfig = {
  // The converter borrows a little of three's maths, and an installed Sortie has no three.
  ssr: { noExternal: ['three'] },
  build: {
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: {
      input: {
        cli: 'server/cli/main.ts',
        'bot-worker': 'server/bots/worker.ts',
        'simulation-worker': 'server/simulation/worker.ts',
        'asset-worker': 'server/assets/worker.ts',
      },
      // One flat folder, so that any chunk finds the worker and the client at the same relative place.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

const CLUSTER_TESTS = 'test/cluster/*.test.ts';

export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode !== 'test' && mode !== 'cluster') return isSsrBuild ? server : client;
  // Loading the rules afresh for every file would take a fifth of the run, so a file gets its own only if it mocks.
  const mocking = ['test/client/**/*.test.ts', 'test/server/reach.test.ts'];
  const common = {
    setupFiles: ['test/support/rays.ts', 'test/support/seeding.ts'],
    // The rules make many short-lived objects, which a roomy nursery lets die without being copied.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    testTimeout: 240_000,
    hookTimeout: 60_000,
  };
  if (mode === 'cluster') {
    const include = [CLUSTER_TESTS, 'test/server/storage/*.test.ts'];
    // These mostly wait for a server, so one more than the cores still pays.
    const running = { isolate: false, maxWorkers: 3, globalSetup: 'test/cluster/shared-postgres.ts' };
    return { plugins: [plainExports()], test: { ...common, ...running, include } };
  }
  return {
    test: {
      maxWorkers: '100%',
      sequence: { sequencer: SlowFirst },
      projects: [
        {
          plugins: [plainExports()],
          test: {
            ...common,
            name: 'shared modules',
            isolate: false,
            include: ['test/**/*.test.ts'],
            exclude: [...mocking, CLUSTER_TESTS],
          },
        },
        { test: { ...common, name: 'own modules', include: mocking } },
      ],
    },
  };
});
