import { type Paragraph, sentence } from '../../cards/text';
import type { Card, Cost } from '../../formats/gundam-war/card';
import type { Trigger } from '../../formats/gundam-war/terms';
import type { Ability, Keyword, TextCost } from '../../formats/gundam-war/text';
import { modifierInWords, statsInWords, timingInWords } from '../names';
import { SPECIALS } from '../specials/all';
import { readingOf } from '../standing';
import { deedInWords, subjectInWords } from './effects';
import {
  aimInWords,
  conditionInWords,
  filterInWords,
  gainInWords,
  paymentInWords,
  priceChangeInWords,
} from './phrases';

const MOMENTS: Record<Trigger, string> = {
  enters: 'on entering the Field',
  attacks: 'on attacking',
  defends: 'on defending',
  hits: 'on dealing Battle Damage to the enemy Nation',
  destroyed: 'when destroyed',
  abolished: 'when abolished',
  'turn-start': 'at the start of your turn',
  'damage-step': 'as Damage Calculation starts',
  'turn-end': 'at the end of your turn',
};

export const costInWords = ({ designated, total, resource, second }: Cost): string =>
  `${designated}${second ? `+${second.designated} ${second.colour}` : ''}-${total}-${resource}`;

function textCostInWords({ resource, roll, power, every }: TextCost): string {
  const parts = [power && `[${power.join('·')}]`, resource, roll && 'R'].filter(Boolean);
  return `‹${parts.join(' ') || 0}${every ? ' every' : ''}›`;
}

const guarded = (text: string, isProtected?: boolean) => (isProtected ? `【${text}】` : text);

function detailOf(keyword: Keyword): string {
  switch (keyword.keyword) {
    case 'team':
      return ` [${keyword.name}]${keyword.gain ? ` ${gainInWords(keyword.gain).replace(/^gains /, '')}` : ''}`;
    case 'change':
      return ` [${keyword.name}]`;
    case 'multiple':
      return `: ${deedInWords(keyword).replace(/\.$/, '')}`;
    case 'cruiser-modification':
      return ` (${modifierInWords(keyword.stats)})`;
    case 'extra-cost':
      return `: ${paymentInWords(keyword.pay)}`;
    case 'substitute-cost':
      return ` [${keyword.change ? priceChangeInWords(keyword.change) : '*'}]: ${paymentInWords(keyword.pay)}`;
    default:
      return 'x' in keyword && keyword.x ? ` (${keyword.x})` : '';
  }
}

/** As it is printed, such as "Psycommu (3)". */
export function keywordInWords(keyword: Keyword): string {
  const printed = [
    keyword.timing && `(${timingInWords(keyword.timing)})`,
    keyword.cost && textCostInWords(keyword.cost),
  ];
  return guarded(
    [...printed, SPECIALS[keyword.keyword].name + detailOf(keyword)].filter(Boolean).join(' '),
    keyword.protected,
  );
}

function paragraphOf(ability: Ability): Paragraph {
  const proviso = ability.if ? `while ${conditionInWords(ability.if)}, ` : '';
  const said = (heading: string, text: string) => ({ heading, text: guarded(text, ability.protected) });
  switch (ability.when) {
    case 'always': {
      const self = ability.if && 'self' in ability.if ? 'it' : 'this card';
      const subject = subjectInWords(ability.on, { self, target: '' });
      return said('Auto A', sentence(`${proviso}${subject} ${gainInWords(ability.gain)}`));
    }
    case 'paying': {
      const cards = `each ${filterInWords(ability.of ?? {})}`;
      const what = { self: 'this card', cards, texts: `the text of ${cards}` }[ability.for];
      return said(
        ability.for === 'self' ? 'Auto B' : 'Auto A',
        sentence(`${proviso}${what} is played at ${priceChangeInWords(ability.change)}`),
      );
    }
    case 'played':
      return said(`${timingInWords(ability.timing)} ${textCostInWords(ability.cost)}`, deedInWords(ability));
    default:
      return said(`Auto ${ability.auto}, ${MOMENTS[ability.when]}`, deedInWords(ability));
  }
}

/** A card's text but for its keywords. It is written from its data, so the two cannot differ. */
export const paragraphsOf = (card: Card): Paragraph[] => [
  ...(card.setOn ? [{ heading: null, text: sentence(`set this on ${aimInWords(card.setOn)}`) }] : []),
  ...(card.dropsIn ? [{ heading: 'Auto B', text: 'In a battle, this card may be played into a Battle Area.' }] : []),
  ...(card.command
    ? [{ heading: timingInWords(card.timing ?? { phase: 'any' }), text: deedInWords(card.command) }]
    : []),
  ...readingOf(card).abilities.map(paragraphOf),
];

/** What it is when it lies upside down. */
export function otherSideOf({
  alternate,
  asG,
}: Card): { title: string; keywords: Keyword[]; paragraphs: Paragraph[] } | null {
  if (asG) return { title: 'As a G', keywords: [], paragraphs: asG.map(paragraphOf) };
  if (!alternate) return null;
  const { name, stats, keywords, abilities } = alternate;
  return { title: stats ? `${name} ${statsInWords(stats)}` : name, keywords, paragraphs: abilities.map(paragraphOf) };
}
