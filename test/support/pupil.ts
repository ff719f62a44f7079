const PATIENCE_MS = 60_000;

/** A press can miss a card that is still sliding. Like a person, the pupil then tries again, but not for ever. */
const AGAIN = { afterMs: 5000, times: 3 };

/** Runs in the page. Waits until the guide has something new to say, and its ring has come to rest. */
async function nextSign([last, patience, againAfter]) {
  const start = performance.now();
  let fault = 'It points at nothing new';
  function look() {
    const guide = document.querySelector('[aria-label="Guide"]');
    const ring = document.querySelector('[data-ringed], [data-tone="guide"]');
    if (!guide || !ring?.checkVisibility({ visibilityProperty: true }) || ring.matches(':disabled')) return null;
    const { x, y, width, height } = ring.getBoundingClientRect();
    const at = { x: x + width / 2, y: y + height / 2 };
    const under = document.elementFromPoint(at.x, at.y);
    const [title, say] = ['h2', 'output strong'].map((part) => guide.querySelector(part).textContent);
    const label = ring.matches('button, summary') ? ring.textContent : null;
    const isCovered = label === null ? !under?.matches('canvas') : !ring.contains(under);
    const isNamed = label === null || [...say.matchAll(/“(.+?)”/g)].some(([, name]) => label.includes(name));
    if (isCovered || !isNamed) {
      fault = isCovered ? 'Its ring is covered' : `Its ring is on ${label}, which it does not name`;
      return null;
    }
    const isRepeat = ring === window.pressed && say === last;
    return isRepeat && performance.now() - start < againAfter ? null : { title, say, label, at, isRepeat, ring };
  }
  while (performance.now() - start < patience) {
    const before = look();
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const { ring, ...sign } = look() ?? {};
    if (ring && ring === before?.ring && JSON.stringify(sign.at) === JSON.stringify(before.at)) {
      window.pressed = ring;
      return sign;
    }
  }
  throw new Error(
    `The guide cannot be followed. ${fault}: ${document.querySelector('[aria-label="Guide"]')?.innerText}`,
  );
}

/**
 * Knows nothing of any game. It presses the screen where the guide's ring is, until the guide says these words.
 * A ring that stays covered, or on a button that the guide does not name, is an error.
 */
export async function followGuide({ page }, words) {
  const signs = [];
  for (;;) {
    const sign = await page.evaluate(nextSign, [signs.at(-1)?.say, PATIENCE_MS, AGAIN.afterMs]);
    const { title, say, at } = sign;
    signs.push(sign);
    if (signs.slice(-AGAIN.times).every(({ isRepeat }) => isRepeat))
      throw new Error(`Following the guide does nothing: ${JSON.stringify(sign)}`);
    if (`${title}: ${say}`.includes(words)) return signs;
    await page.mouse.click(at.x, at.y);
  }
}
