import type { Motion } from '#shared/engine/motions';
import type { Change } from '#shared/skirmish/referee/changes';
import { makeMotion } from '../session/motions';

export const amend = (...changes: Change[]): Promise<boolean> => makeMotion({ type: 'amend', amendment: changes });

export const amending = (changes: Change[]): Motion | null =>
  changes.length > 0 ? { type: 'amend', amendment: changes } : null;
