import type { KeywordId } from '../../gundam-war/terms';
import { type Keyword, keywordSchema } from '../../gundam-war/text';
import { lexicon } from './words';

/** Those whose whole meaning is in their name and figures. The others have a sentence, which is left to the player. */
const keywordNamed = lexicon<KeywordId>({
  'high-mobility': '高機動',
  water: '水',
  desert: '砂漠|沙漠',
  raid: 'assault|強襲',
  'swift-strike': 'preemptive attack|速攻',
  vulture: 'voucher|バルチャー',
  'space-battle': '宙間戦闘|宙間戰鬥',
  'special-shield': '特殊シールド|特殊盾',
  psycommu: 'サイコミュ|感應式兵器',
  'area-weapon': 'wide range weapon|範囲兵器|範圍兵器',
  'atmospheric-entry': '大気圏突入|大氣圈突入',
  dismantle: '解体|解體',
  transform: 'transformer|変形|變形',
  resupply: 'supply|補給',
  team: 'チーム|小隊',
  change: 'switch|換装|換裝',
  'ps-armor': 'PS装甲|PS裝甲',
  cruiser: 'battleship|艦船',
  base: 'stronghold|拠点|據點',
  support: 'サポート',
  'cruiser-modification': 'battleship booster|艦船用修正',
  mf: '',
  quick: 'クイック|快速',
  prevent: 'プリベント|預防',
  'restrict-turn': 'restrict to 1/turn|ターン1枚制限|回合1張限制|回合1枚限制',
  'restrict-one': 'restrict to 1|1枚制限|1張限制|1枚限制',
  'restrict-self': 'restrict to 1/self|restrict to 1/own|1枚制限/自軍|1張限制/自軍|1枚限制/自軍',
  'restrict-deck': 'restrict to 1/deck|1枚制限/デッキ|1張限制/牌組',
  'set-character': 'set/ch|セット/キャラ|配置/角色',
  'set-g': 'セット/G|配置/G',
  'set-character-g': 'セット/キャラ/G|配置/角色/G',
  colony: 'コロニー|殖民地',
  tire: 'タイヤ|輪胎',
  royalty: 'family name|家名',
  school: 'School: Undefeatable East|流派:東方不敗',
});

/** An optional cost, a name, and its figures or its name in brackets. */
const KEYWORD = /^(?:《([^》]*)》)?\s*([^(〔[>]+?)\s*(?:\(([^)]*)\)|-?>?\s*[〔[]([^〕\]]+)[〕\]])?$/;
const COST = /^(?:\[(\d+)[·‧・.](\d+)\])?(\d+)?(R)?(每|毎|every)?$/;

function costIn(printed: string) {
  const [whole, designated, total, resource, roll, every] = COST.exec(printed.replace(/\s/g, '')) ?? [];
  if (whole === undefined) return null;
  return {
    ...(total && { power: [Number(designated), Number(total)] }),
    ...(resource && { resource: Number(resource) }),
    ...(roll && { roll: true }),
    ...(every && { every: true }),
  };
}

/** It is undefined unless every part of the word is understood. */
function keywordIn(word: string): Keyword | undefined {
  const isProtected = /^【.*】$/.test(word);
  const [, cost, title = '', figures, name] = KEYWORD.exec(isProtected ? word.slice(1, -1).trim() : word) ?? [];
  const numbers = figures?.split('/').map((figure) => Number(figure.replace('±', '').replace('−', '-')));
  return keywordSchema.safeParse({
    keyword: /^[\p{L}\d\s/:-]+$/u.test(title) && keywordNamed(title),
    ...(isProtected && { protected: true }),
    ...(cost !== undefined && { cost: costIn(cost) }),
    ...(numbers && (numbers.length === 3 ? { stats: numbers } : { x: numbers.length === 1 ? numbers[0] : null })),
    ...(name && { name: name.trim() }),
  }).data;
}

/** English keywords have spaces in them, and the others between them. */
function wordsOf(line: string): string[] {
  if (!/[\p{sc=Han}\p{sc=Katakana}]/u.test(line)) return line.split(/[,;]|(?<=】)/);
  return line.match(/【[^】]*】|(?:[〔[][^〕\]]*[〕\]]|[^\s、,【])+/g) ?? [];
}

const SENTENCE = /[。「」]|[)》]:|^\(|\.(?:\s|$)/;
/** A sentence that lacks its full stop still has small words, which no keyword has. */
const PROSE = /(?:^| )[a-z]+ | [a-z]+$|[\p{sc=Hiragana}這的得]/u;
const TEAM_WITH_TEXT = /^(【?)((?:小隊|チーム)>[〔[][^〕\]]+[〕\]])/;

/**
 * Reads a line that is only keywords, of which some may be unknown. It is undefined for a sentence, since one that
 * mentions a keyword may give it, take it away or look for it.
 */
export function keywordLine(line: string): { keywords: Keyword[]; unread: string[] } | undefined {
  const words = wordsOf(line)
    .map((word) => word.trim())
    .filter(Boolean);
  if (words.some((word) => SENTENCE.test(word) && !TEAM_WITH_TEXT.test(word))) return undefined;
  // What follows a Team that has no heavy brackets may be what the Team gives.
  const openTeam = words.findIndex((word) => TEAM_WITH_TEXT.exec(word)?.[1] === '');
  const parts = openTeam < 0 ? words : [...words.slice(0, openTeam), words.slice(openTeam).join(' ')];
  const read = parts.map((word) => {
    const [, guard, team] = TEAM_WITH_TEXT.exec(word) ?? [];
    const whole = keywordIn(word);
    return { word, whole, membership: team && keywordIn(guard ? `【${team}】` : team) };
  });
  if (read.some(({ word, whole, membership }) => !whole && !membership && PROSE.test(word.replace(/[〔[].*/, ''))))
    return undefined;
  return {
    keywords: read.flatMap(({ whole, membership }) => whole ?? (membership || [])),
    unread: read.flatMap(({ word, whole }) => (whole ? [] : word)),
  };
}
