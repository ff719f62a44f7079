import type { Card } from '#shared/formats/ms-war-card';
import { CardFace } from '../../../cards/faces/ms-war/card-face';
import type { CardKit } from '../browser/card-browser';
import { FACETS, factsOf, wordsOf } from './facets';

export const KIT: CardKit<Card> = { Face: CardFace, facets: FACETS, wordsOf, factsOf };
