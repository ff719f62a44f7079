import { type Level, LEVELS, USUAL_LEVEL } from '#shared/protocol/levels';

const BOTS: Record<Level, string> = { easy: 'novice', normal: 'greedy', hard: 'tactical' };

export const botAt = (level: Level = USUAL_LEVEL): string => BOTS[level];

/** Null for a bot of no level, such as a lesson's. */
export const levelOf = (bot: string): Level | null => LEVELS.find((level) => BOTS[level] === bot) ?? null;
