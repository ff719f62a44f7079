import { optionsSchema } from '#shared/formats/scenario';
import { writeMatch } from '#shared/formats/write-match';
import { loadRays } from '#shared/geometry/rays';
import { TestMatch } from '../support/match';
import { TestServer } from '../support/server';
import { launchBrowser, Visitor } from '../support/visitor';

export const needsBrowser = true;

const [LONG, SHORT] = [2000, 200];
const JUMPS = 30;

/** Random bots on Perevalka. Whenever a unit is lost the blow is taken back, so that the match lasts. */
function recordOf(commands) {
  const options = optionsSchema.parse({ stalemate: false });
  const table = Object.assign(TestMatch.of('perevalka', 'scrub', { options }), { players: ['Amuro', 'Amuro'] });
  while (table.match.promptId < commands) {
    table.decide(table.botCommand('random'));
    if (table.events.some(({ type }) => type === 'removed')) table.move(0, 'take-back');
  }
  return table.record;
}

/** Runs in the page. From the slider's event until the new step is laid out; drawing is the graphics card's affair. */
async function jumpAbout(slider, jumps) {
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set;
  const times = [];
  for (let jump = 1; jump <= jumps; jump++) {
    await new Promise(requestAnimationFrame);
    const [step, start] = [Math.round(((jump * 0.618) % 1) * slider.max), performance.now()];
    setValue.call(slider, step);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
    if (!document.querySelector('.step-count').innerText.startsWith(`${step} of`))
      throw new Error('The step did not show.');
    times.push(performance.now() - start);
  }
  return times.toSorted((a, b) => a - b);
}

async function scrub({ page }, url, record) {
  await page.goto(url);
  const buffer = Buffer.from(writeMatch(record));
  await page.getByLabel(/Match file/).setInputFiles({ name: 'match.json', mimeType: 'application/json', buffer });
  const times = await page.getByRole('slider').evaluate(jumpAbout, JUMPS);
  return { median: Number(times[JUMPS / 2].toFixed(1)), worst: Number(times.at(-1).toFixed(1)), bytes: buffer.length };
}

/** Milliseconds for a jump to any step of a 2,000-command replay, against one of 200, in the built page. */
export async function measure() {
  await loadRays();
  const record = recordOf(LONG);
  const [server, browser] = await Promise.all([new TestServer().start(), launchBrowser()]);
  try {
    const url = `${server.url}/replays`;
    const visitor = await Visitor.arrive(browser, url, { viewport: { width: 1200, height: 500 }, draws: true });
    const opening = { ...record, steps: record.steps.slice(0, SHORT + 1) };
    // The first visit also pays for loading the page.
    await scrub(visitor, url, opening);
    const short = await scrub(visitor, url, opening);
    const long = await scrub(visitor, url, record);
    return { ours: long.median, baseline: short.median, unit: 'ms', worst: long.worst, fileBytes: long.bytes };
  } finally {
    await browser.close();
    await server.dispose();
  }
}
