import { BaseSequencer } from 'vitest/node';

const SLOW = [
  /whole-games/,
  /test.browser/,
  /random-armies|tactical|generated-terrain|odds|recovery|server.campaign|simulate|test.saves/,
];

/** @param {{ moduleId: string }} file */
const rankOf = ({ moduleId }) => [...SLOW, /./].findIndex((pattern) => pattern.test(moduleId));

/** With no earlier run to go by, Vitest starts short files last, and a long game in one would leave the other cores idle. */
export class SlowFirst extends BaseSequencer {
  /** @override @param {import('vitest/node').TestSpecification[]} files */
  async sort(files) {
    // A worker keeps its loaded modules only while files of one project follow each other.
    return (await super.sort(files)).toSorted(
      (a, b) => b.project.name.localeCompare(a.project.name) || rankOf(a) - rankOf(b),
    );
  }
}
