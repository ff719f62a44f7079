import { type ComponentType, lazy } from 'react';
import type { CardGameId } from '#shared/protocol/games';
import type { Course } from './course';

const guideFor = (loadCourse: () => Promise<Course>) =>
  lazy(async () => {
    const [{ guideWith }, course] = await Promise.all([import('./card-guide'), loadCourse()]);
    return { default: guideWith(course) };
  });

/** Each is fetched only for a guided table of its own game. */
export const CARD_GUIDES: Record<CardGameId, ComponentType<{ table: string }>> = {
  'ms-war': guideFor(async () => (await import('./ms-war')).msWarCourse),
  'gundam-war': guideFor(async () => (await import('./gundam-war')).gundamWarCourse),
};
