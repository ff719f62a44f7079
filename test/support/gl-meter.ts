/** Runs in the page, and counts what is really asked of WebGL: frames, draw calls and live resources. */
export function meterWebGL() {
  const meter = (window.meter = { frames: [], contexts: new Map() });
  const prototype = WebGL2RenderingContext.prototype;
  const after = (name, count) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      count(this, ...args);
      return original.apply(this, args);
    };
  };

  let drawing = false;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    after(name, () => {
      if (!drawing) meter.frames.push(0);
      // A frame is drawn in one task, shadows included.
      if (!drawing) queueMicrotask(() => (drawing = false));
      drawing = true;
      meter.frames[meter.frames.length - 1]++;
    });
  }

  for (const kind of ['Buffer', 'Texture']) {
    const change = (by) => (context, resource) => {
      if (resource === null) return;
      const live = meter.contexts.get(context) ?? { Buffer: 0, Texture: 0 };
      meter.contexts.set(context, { ...live, [kind]: live[kind] + by });
    };
    after(`create${kind}`, change(1));
    after(`delete${kind}`, change(-1));
  }

  /** A lost context has given all its memory back. */
  meter.live = () => [...meter.contexts].filter(([context]) => !context.isContextLost()).map(([, live]) => live);
}
