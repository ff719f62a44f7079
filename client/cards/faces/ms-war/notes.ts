import type { Keyword } from '#shared/formats/ms-war-card';
import { KEYWORD_TERMS } from '#shared/ms-war/names';
import type { Note } from '../notes';

export const keywordNotes = ({ keywords }: { keywords: Keyword[] }): Note[] =>
  keywords.map((keyword) => ({ term: KEYWORD_TERMS[keyword].name, means: KEYWORD_TERMS[keyword].summary }));
