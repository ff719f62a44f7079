import { DECK_SIZE } from '../../../cards/deck';
import type { CardGame } from '../game';

export const MS_WAR = {
  id: 'ms-war',
  hasSideboard: false,
  lists: 'a LackeyCCG carddata.txt or a CSV file',
  title: 'M.S. War',
  deckSize: DECK_SIZE,
  plugin: /m\.?s\.?[ _-]?war/i,
  printedNumber: /(?<![a-z\d])(?:MS|PL|EV|BF)[-_ ]?\d{3}(?!\d)/i,
  headings: /^(?:ms|mobilesuits?|suits|pilots?|events?|battlefields?|supplybase|missions?)(?:cards)?$/,
  retired: { names: /missions?[ _-]?\d/i, why: 'rules 2.1 have no Missions' },
} satisfies CardGame;
