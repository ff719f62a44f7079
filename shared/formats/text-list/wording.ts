/** A name as people match it: without its case, accents, spaces or punctuation. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const PLAIN = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}'.!&+/()-]| (?! ))*$/u;

/** A name goes in quotes if any of it could be taken for the list's own punctuation. */
export const written = (name: string): string => (PLAIN.test(name) ? name : JSON.stringify(name));
