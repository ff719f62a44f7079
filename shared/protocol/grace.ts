import type { TableInfo } from './messages';

type Table = Pick<TableInfo, 'game' | 'campaign'>;

const MINUTE_MS = 60_000;

export const lastsForWeeks = ({ game, campaign }: Table): boolean => game === 'campaign' || campaign !== null;

/** How long someone who is away has to come back, once another has asked the computer to play for them. */
export const graceAt = (table: Table): { ms: number; words: string } =>
  lastsForWeeks(table) ? { ms: 2 * 24 * 60 * MINUTE_MS, words: '2 days' } : { ms: 5 * MINUTE_MS, words: '5 minutes' };
