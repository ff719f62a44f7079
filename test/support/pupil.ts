const PATIENCE_MS = 60_000;

/** Runs in the page. Waits until the guide has something new to say, and its ring has come to rest. */
async function nextSign([last, patience]) {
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
    // The same press may be asked for twice running, but never of the same element.
    return ring === window.pressed && say === last ? null : { title, say, label, at, isCovered, ring };
  }
  for (const start = performance.now(); performance.now() - start < patience;) {
    const before = look();
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const { ring, ...sign } = look() ?? {};
    if (ring && ring === before?.ring && JSON.stringify(sign.at) === JSON.stringify(before.at)) {
      window.pressed = ring;
      return sign;
    }
  }
  throw new Error(`The guide points at nothing new: ${document.querySelector('[aria-label="Guide"]')?.innerText}`);
}

/**
 * Knows nothing of any game. It presses the screen where the guide's ring is, until the guide says these words.
 * A ring that is covered, or is on a button that the guide does not name, is an error.
 */
export async function followGuide({ page }, words) {
  const signs = [];
  for (;;) {
    const sign = await page.evaluate(nextSign, [signs.at(-1)?.say, PATIENCE_MS]);
    const { title, say, label, at, isCovered } = sign;
    signs.push(sign);
    const named = [...say.matchAll(/“(.+?)”/g)].map(([, name]) => name);
    if (isCovered || (label !== null && !named.some((name) => label.includes(name))))
      throw new Error(`The guide cannot be followed: ${JSON.stringify(sign)}`);
    if (`${title}: ${say}`.includes(words)) return signs;
    await page.mouse.click(at.x, at.y);
  }
}
