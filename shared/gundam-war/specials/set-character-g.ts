import type { Special } from '../hooks';
import { setCharacter } from './set-character';
import { setG } from './set-g';

export const setCharacterG: Special = {
  ...setCharacter,
  ...setG,
  name: 'Set/Character/G',
  summary: `${setCharacter.summary} ${setG.summary}`,
  countsAs: ['set-character', 'set-g'],
  hosts: (bearer) => [setCharacter, setG].flatMap(({ hosts }) => hosts?.(bearer) ?? []),
};
