import { setTimeout } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { openConverter } from '../../../server/assets/pool';

const endless = () => [{ name: 'endless.stl', bytes: new Uint8Array(1) }];
const never = new AbortController().signal;

function converterOf(settings) {
  const converter = openConverter({ worker: new URL('spinning-worker.js', import.meta.url), ...settings });
  onTestFinished(() => converter.close());
  return converter;
}

it('stops the work of a cancelled upload, and goes on to the next', async () => {
  const [converter, leaving] = [converterOf(), new AbortController()];
  const answers = Promise.all([converter.convert(endless(), leaving.signal), converter.convert([], never)]);
  await setTimeout(200);
  leaving.abort();
  expect(await answers).toEqual([{ refused: 'The upload was cancelled.' }, { refused: 'Idle.' }]);
});

it('gives up on one that takes too long', async () => {
  expect((await converterOf({ patienceMs: 200 }).convert(endless(), never)).refused).toContain('over 0.2 seconds');
});
