import { type Level, LEVELS, USUAL_LEVEL } from '#shared/protocol/levels';

const BOTS: Record<Level, string> = { easy: 'novice', normal: 'greedy', hard: 'tactical' };

export const botAt = (level: Level = USUAL_LEVEL): string => BOTS[level];

export const levelOf = (bot: string): Level => LEVELS.find((level) => BOTS[level] === bot) ?? USUAL_LEVEL;
