/** Stands in for localStorage where a browser withholds it, for as long as the page stays open. */
const fallback = new Map<string, string>();

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`sortie.${name}`) ?? fallback.get(name) ?? null;
  } catch {
    return fallback.get(name) ?? null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`sortie.${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}

/** Unsent edits go too, or they would be sent to the server again. */
export function forgetEverything(): void {
  fallback.clear();
  try {
    for (const name of Object.keys(localStorage)) if (name.startsWith('sortie.')) localStorage.removeItem(name);
  } catch {
    // Nothing was kept there.
  }
}
