import { faceOf, locate } from '../cards/board';
import type { CopyId } from '../cards/copy';
import { MOST_SWEEPS } from '../cards/workload';
import { sum, unique } from '../engine/collections';
import type { Card, Keyword } from '../formats/ms-war-card';
import { allInPlay, type Board, type Change, isRebel, type Laid } from './board';
import { holds, isAmong, ownKeywords } from './filters';
import { KEYWORD_TERMS } from './names';

type Modifier = Omit<Change, 'until'>;

/** What a card's text means by itself. */
export const selfOf = ({ id, flies }: Laid): CopyId => flies ?? id;

/** Why a card in play has no working text just now. */
export function whyDormant(board: Board, laid: Laid): string | undefined {
  const { type, keywords } = faceOf(board, laid);
  if (type === 'pilot' && laid.flies === undefined && !keywords.includes('dock-pilot'))
    return 'A Pilot’s text works only while it flies an M.S.';
  return keywords.includes('attack') && board.phase !== 'attack' ? 'It works only in an Attack Phase.' : undefined;
}

/** A continuous ability that is at work. */
interface Aura {
  giver: Laid;
  on: Extract<Card['abilities'][number], { when: 'always' }>['on'];
  modifier: Modifier;
}

export function aurasOf(board: Board): Aura[] {
  const [auras, sweeps]: [Aura[], number[]] = [[], []];
  for (const giver of allInPlay(board)) {
    const { name, abilities } = faceOf(board, giver);
    for (const ability of abilities) {
      if (ability.when !== 'always' || whyDormant(board, giver)) continue;
      const { on, clash, keyword, if: condition } = ability;
      const isSweeping = on !== 'self' || (condition !== undefined && 'cards' in condition);
      if (isSweeping && (sweeps[giver.seat] = (sweeps[giver.seat] ?? 0) + 1) > MOST_SWEEPS) continue;
      if (holds(board, giver.seat, condition))
        auras.push({ giver, on, modifier: { source: name, ...(clash && { clash }), ...(keyword && { keyword }) } });
    }
  }
  return auras;
}

/** mswar.r-rebel-battle: no continuous ability reaches a rebel. */
function continuousOn(board: Board, laid: Laid, auras: Aura[]): Modifier[] {
  if (isRebel(board, laid)) return [];
  return auras
    .filter(({ giver, on }) => (on === 'self' ? selfOf(giver) === laid.id : isAmong(board, giver.seat, on, laid)))
    .map(({ modifier }) => modifier);
}

export const keywordsOf = (board: Board, laid: Laid, auras = aurasOf(board)): Keyword[] =>
  unique([...ownKeywords(board, laid), ...continuousOn(board, laid, auras).flatMap(({ keyword }) => keyword ?? [])]);

export const hasKeyword = (board: Board, laid: Laid, keyword: Keyword): boolean =>
  keywordsOf(board, laid).includes(keyword);

/** mswar.kw-mobile-armor */
function armorBonus(board: Board, laid: Laid): Modifier[] {
  const attacker = board.fight?.defenders.includes(laid.id) && locate(board, board.fight.attacker)?.laid;
  if (!attacker || !hasKeyword(board, laid, 'mobile-armor')) return [];
  const isHeavy = hasKeyword(board, attacker, 'mobile-armor') || hasKeyword(board, attacker, 'battleship');
  return isHeavy ? [] : [{ clash: 1, source: KEYWORD_TERMS['mobile-armor'].name }];
}

/** Each change to an M.S.'s printed Clash Points, with its reason. */
export const clashModifiers = (
  board: Board,
  laid: Laid,
  auras = aurasOf(board),
): { amount: number; source: string }[] =>
  [...continuousOn(board, laid, auras), ...armorBonus(board, laid), ...(laid.changes ?? [])].flatMap(
    ({ clash, source }) => (clash ? [{ amount: clash, source }] : []),
  );

export const clashOf = (board: Board, laid: Laid, modifiers = clashModifiers(board, laid)): number =>
  Math.max(0, (faceOf(board, laid).clash ?? 0) + sum(modifiers.map(({ amount }) => amount)));
