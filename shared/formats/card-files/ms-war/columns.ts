import type { Keyword } from '../../ms-war-card';
import { DECK_COLUMNS } from '../deck-table';

/** Columns that say yes or no to one keyword. */
const FLAGS = {
  attack: [],
  battleship: ['battleship'],
  'mobile-armor': ['mobilearmour'],
  'preemptive-strike': ['preemptivestrike', 'preemptive'],
  sand: ['sand'],
  sea: ['sea'],
  'dock-pilot': ['dockpilot'],
  unique: ['unique'],
  'additional-defender': ['additionaldefender'],
} satisfies Record<Keyword, string[]>;

export const COLUMNS = {
  ...DECK_COLUMNS,
  type: ['cardtype', 'type', 'kind', 'category'],
  corps: ['corps', 'corpssymbol', 'corp', 'faction', 'affiliation', 'side', 'team'],
  cost: ['cost', 'cardcost', 'materialcost', 'price', 'materials'],
  clash: ['clashpoints', 'clash', 'clashpoint', 'clashpts', 'cp', 'power', 'strength'],
  model: ['modelnumber', 'model', 'modelno', 'modelnum', 'modelcode'],
  weapon: ['weapon', 'weapons'],
  msType: ['mstype', 'mstypes', 'mobilesuittype', 'subtype', 'subtypes', 'type'],
  keywords: ['keywords', 'keyword', 'traits', 'tags'],
  text: ['text', 'cardtext', 'rulestext', 'abilitytext', 'gametext', 'ability', 'abilities', 'effect', 'description'],
  requirements: ['requirements', 'requirement'],
  scars: ['battlescars'],
  limited: ['limited'],
  set: ['set', 'expansion'],
  ...FLAGS,
};

export type Field = keyof typeof COLUMNS;
