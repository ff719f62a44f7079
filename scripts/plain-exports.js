/**
 * Vite's module runner makes every export a getter on a hash table, which V8 cannot inline. Once a module has run, its
 * exports are made plain values, and listing the keys of an heir makes V8 give it a fixed shape.
 * @param {Record<string, unknown>} exports
 */
function settle(exports) {
  for (const [name, value] of Object.entries(exports)) {
    // What is passed on from a module in the same import cycle may have no value yet.
    if (value !== undefined) Object.defineProperty(exports, name, { value });
  }
  const heir = Object.create(exports);
  for (const _ in heir) break;
}

/** Lets tests run the rules about as fast as the built server does. @returns {import('vite').Plugin} */
export const plainExports = () => ({
  name: 'plain-exports',
  enforce: 'post',
  transform(code, id) {
    if (!id.endsWith('.ts') || /^export let /m.test(code)) return null;
    return { code: `${code}\n;(${settle})(__vite_ssr_exports__);`, map: null };
  },
});
