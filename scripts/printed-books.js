import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const ALL_BOOKS = fileURLToPath(new URL('../client/reference/books/all.ts', import.meta.url));
const A_BOOK = /client\/reference\/books\/([\w-]+)\.ts$/;

/**
 * The rules reference is written from the rules' own code. Running that here leaves a page only the text to fetch, and
 * keeps the reference from splitting the chunks that a table loads.
 * @returns {import('vite').Plugin}
 */
export function printedBooks() {
  /** @type {Promise<{ module: { BOOKS: Record<string, unknown> } }> | undefined} */
  let running;
  return {
    name: 'printed-books',
    apply: 'build',
    load: {
      filter: { id: A_BOOK },
      async handler(id) {
        const { module } = await (running ??= runnerImport(ALL_BOOKS));
        return `export default ${JSON.stringify(module.BOOKS[A_BOOK.exec(id)?.[1] ?? ''])};`;
      },
    },
  };
}
