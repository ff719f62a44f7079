import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

const CLI = fileURLToPath(new URL('../../../dist/server/cli.js', import.meta.url));

/** Runs the built command line. Words are split at spaces; anything after them, such as a path, is passed whole. */
export const sortie = (words, ...more) =>
  new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...words.split(' '), ...more], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });

export async function jsonOf(words, ...more) {
  const { code, stdout, stderr } = await sortie(words, ...more, '--json');
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** One line on standard error, and so no stack trace; and nothing on standard output. */
export async function expectFailure(run, code, cause) {
  const outcome = await run;
  expect(outcome).toEqual({ code, stdout: '', stderr: expect.stringContaining(cause) });
  expect(outcome.stderr.trim().split('\n')).toHaveLength(1);
}

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'sortie-cli-'));
  afterAll(() => rmSync(path, { recursive: true }));
  const save = (name, content) => {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(path, name), isRaw ? content : JSON.stringify(content));
    return join(path, name);
  };
  return { path, save };
}
