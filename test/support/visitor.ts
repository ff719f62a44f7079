import { chromium } from 'playwright-core';

/** A name that the browser sends to loopback but does not trust, so pages get no more than they would over a LAN. */
export const LAN_HOST = 'sortie.test';

export const launchBrowser = (flags = []) =>
  chromium.launch({
    executablePath: process.env.SORTIE_BROWSER,
    args: [
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
      '--no-proxy-server',
      '--enable-unsafe-swiftshader',
      ...flags,
    ],
  });

/** Software rendering is slow, so tests play without shadows or animation unless they ask. */
const QUICK = { speed: 0, reducedMotion: true, lowGraphics: true, muted: true };

const QUICK_SCALE = 0.5;

/** Filling triangles in software is most of a test's time, so it is left out unless the test looks at the picture. */
function skipDrawing() {
  for (const call of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    WebGL2RenderingContext.prototype[call] = () => {};
  }
}

/** A tablet has no mouse, but the headless shell keeps one in the corner, and hovers there again after every tap. */
function unplugMouse() {
  const ignore = (event) => event.clientX === 0 && event.clientY === 0 && event.stopImmediatePropagation();
  for (const type of ['mouseover', 'mouseout', 'pointerover', 'pointerout']) addEventListener(type, ignore, true);
}

const DOUBLE_TAP_MS = 450;

/** The projective map that takes the unit square's corners, in the order A, B, C, D, to these four points. */
function homography([a, b, c, d]) {
  const [sx, sy] = [a.x - b.x + d.x - c.x, a.y - b.y + d.y - c.y];
  const determinant = (b.x - d.x) * (c.y - d.y) - (c.x - d.x) * (b.y - d.y);
  const g = (sx * (c.y - d.y) - (c.x - d.x) * sy) / determinant;
  const h = ((b.x - d.x) * sy - sx * (b.y - d.y)) / determinant;
  const along = (axis, u, v) =>
    ((b[axis] * (g + 1) - a[axis]) * u + (c[axis] * (h + 1) - a[axis]) * v + a[axis]) / (g * u + h * v + 1);
  return (u, v) => ({ x: along('x', u, v), y: along('y', u, v) });
}

/** One person with a browser of their own, using the page by mouse or by touch. */
export class Visitor {
  /** Console errors, uncaught exceptions, policy violations and requests to any other host. */
  problems = [];
  table = { width: 60, depth: 48 };
  page;
  touch;

  static async arrive(
    browser,
    url,
    { touch = false, settings = QUICK, viewport = undefined, before = undefined, draws = settings !== QUICK } = {},
  ) {
    const visitor = new Visitor();
    const size = viewport ?? (touch ? { width: 1024, height: 768 } : { width: 1440, height: 900 });
    const context = await browser.newContext({
      viewport: size,
      hasTouch: touch,
      deviceScaleFactor: settings === QUICK ? QUICK_SCALE : 1,
    });
    const page = (visitor.page = await context.newPage());
    page.setDefaultTimeout(60_000);
    visitor.touch = touch && (await context.newCDPSession(page));

    const { host } = new URL(url);
    const checkHost = (request) => {
      const to = new URL(request.url());
      if (to.host && to.host !== host) visitor.problems.push(`A request to ${to}`);
    };
    context.on('request', checkHost);
    page.on('websocket', checkHost);
    page.on('console', (message) => message.type() === 'error' && visitor.problems.push(message.text()));
    page.on('pageerror', (error) => visitor.problems.push(error.stack));
    await page.addInitScript((chosen) => {
      if (!localStorage['sortie.settings']) localStorage['sortie.settings'] = JSON.stringify(chosen);
    }, settings);
    if (!draws) await page.addInitScript(skipDrawing);
    if (touch) await page.addInitScript(unplugMouse);
    if (before) await page.addInitScript(before);
    await page.goto(url);
    return visitor;
  }

  leave = () => this.page.context().close();
  region = (name) => this.page.getByRole('region', { name, exact: true });
  button = (name, within = this.page) => within.getByRole('button', { name, exact: typeof name === 'string' }).first();

  async press(name, within = this.page) {
    if (!this.touch) return this.button(name, within).click();
    await this.button(name, within).tap();
    // Or the next tap on the same spot would be the second half of a double tap, which decides nothing.
    return this.page.waitForTimeout(DOUBLE_TAP_MS);
  }

  /** Where a spot of the mat is on the screen, worked out from the letters at the table's corners. */
  async screenOf({ x, z }) {
    await this.page.locator('.corner').first().waitFor({ state: 'attached' });
    const read = () =>
      this.page.evaluate(async () => {
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        return [...document.querySelectorAll('.corner')].map((corner) =>
          corner.parentElement.getBoundingClientRect().toJSON(),
        );
      });
    let [corners, before] = [await read(), undefined];
    while (corners[0].x === corners[1].x || JSON.stringify(corners) !== JSON.stringify(before)) {
      [before, corners] = [corners, await read()];
    }
    return homography(corners)(x / this.table.width, z / this.table.depth);
  }

  async pointAt(spot) {
    const { x, y } = await this.screenOf(spot);
    await this.page.mouse.move(x, y);
  }

  async clickAt(spot) {
    const { x, y } = await this.screenOf(spot);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(fromSpot, toSpot) {
    const [from, to] = [await this.screenOf(fromSpot), await this.screenOf(toSpot)];
    if (this.touch) {
      const finger = (type, ...touchPoints) => this.touch.send('Input.dispatchTouchEvent', { type, touchPoints });
      await finger('touchStart', from);
      await finger('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      await finger('touchMove', to);
      return finger('touchEnd');
    }
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 3 });
    await mouse.up();
  }
}
