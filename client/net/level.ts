import { type Level, LEVELS, USUAL_LEVEL } from '#shared/protocol/levels';
import { recall, remember } from './remembered';

/** How well the computer plays at the tables that this browser opens. */
export const chosenLevel = (): Level => LEVELS.find((level) => level === recall('level')) ?? USUAL_LEVEL;

export const keepLevel = (level: Level): void => remember('level', level);
