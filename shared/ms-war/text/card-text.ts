import { type Paragraph, sentence } from '../../cards/text';
import { counted, listed, withSign } from '../../engine/words';
import type { Ability, Card, Trigger } from '../../formats/ms-war-card';
import { KEYWORD_TERMS } from '../names';
import { clausesOf, conditionInWords, oneOf, subjectInWords } from './phrases';

const MOMENTS: Record<Trigger, string> = {
  played: 'When played',
  attacks: 'When attacking',
  defends: 'When defending',
  wins: 'On winning a battle',
  hits: 'On dealing Battle Damage',
  destroyed: 'When destroyed',
  'turn-start': 'At the start of your turn',
};

function headingOf({ type }: Card, ability: Ability): string | null {
  if (ability.when === 'always' || (type === 'event' && ability.when === 'played')) return null;
  if (type === 'battlefield' && ability.when === 'destroyed') return 'Battle Scars';
  if (type === 'battlefield' && ability.when === 'turn-start') return 'At the start of each turn';
  if (ability.when !== 'activated') return MOMENTS[ability.when];
  const costs = [ability.cost > 0 && counted(ability.cost, 'Material'), ability.expends && 'expend this'].filter(
    Boolean,
  );
  return `${type === 'battlefield' ? 'Either player, once' : 'Once'} a turn${costs.length > 0 ? ` (${costs.join(', ')})` : ''}`;
}

function bodyOf({ type, keywords }: Card, ability: Ability): string {
  const self =
    type === 'pilot' && !keywords.includes('dock-pilot') ? 'its M.S.' : type === 'ms' ? 'this M.S.' : 'this card';
  const proviso = ability.if ? `${ability.when === 'always' ? 'while' : 'if'} ${conditionInWords(ability.if)}, ` : '';
  if (ability.when === 'always') {
    const { on, clash, keyword } = ability;
    const gains = [clash ? [`${withSign(clash)} Clash`] : [], keyword ? [KEYWORD_TERMS[keyword].name] : []].flat();
    return sentence(`${proviso}${subjectInWords(on, { self, target: '' })} has ${listed(gains) || 'nothing more'}`);
  }
  const doer = type === 'battlefield' && ability.when === 'turn-start' ? 'the turn player' : undefined;
  const clauses = clausesOf(ability.effects, { self, target: oneOf(ability.target ?? {}), aim: ability.target, doer });
  return clauses.map((clause, index) => sentence(index === 0 ? proviso + clause : clause)).join(' ');
}

/** A card's text is written from its data, so the two cannot differ. */
export const paragraphsOf = (card: Card): Paragraph[] => [
  ...(card.requires ? [{ heading: 'Requirements', text: sentence(conditionInWords(card.requires)) }] : []),
  ...card.abilities.map((ability) => ({ heading: headingOf(card, ability), text: bodyOf(card, ability) })),
];
