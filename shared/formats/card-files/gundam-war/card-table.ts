import { type Refusal, refuse } from '../../../engine/refusal';
import { listed } from '../../../engine/words';
import type { Card } from '../../gundam-war/card';
import { DECK_COLUMNS, keysOf } from '../deck-table';
import type { ReadCards } from '../game';
import { quote, some } from '../limits';
import type { Row, Table } from '../table';
import { textIn } from '../table';
import { gatherCards, type PlacedRow } from './card-list';
import { htmlAsText } from './card-text';
import { splitCost, splitStats } from './figures';

export const COLUMNS = {
  ...DECK_COLUMNS,
  colour: keysOf('colour color cardcolour cardcolor 色 カラー 顏色'),
  type: keysOf('cardtype type kind category 種類 種別 カード種類 タイプ'),
  cost: keysOf('cost cardcost コスト 国力'),
  designated: keysOf('designated designatedcost designatednation 指定国力 指定'),
  total: keysOf('total totalcost totalnation 合計国力 合計'),
  resource: keysOf('resource resourcecost 資源コスト 資源'),
  stats: keysOf('stats battlestats 戦闘力 戦闘修正'),
  melee: keysOf('melee 格闘力 格闘'),
  shooting: keysOf('shooting 射撃力 射撃'),
  defence: keysOf('defence defense 防御力 防御'),
  terrain: keysOf('terrain terrainaptitude aptitude area 地形適性 地形'),
  model: keysOf('model modelnumber modelno 型式番号 型番'),
  traits: keysOf('traits trait 特徴'),
  keywords: keysOf('keywords keyword specialeffects 特殊効果'),
  text: keysOf('text cardtext rulestext ability effect description テキスト 効果'),
  release: keysOf('release set booster expansion 収録弾 収録 弾'),
};

export type Field = keyof typeof COLUMNS;

/** "2001/3/1", "1-Mar-01" and "03/01/01" were all 1-3-1, in an order that cannot be known. */
const DATE = /\d{4}|\d[-/ ][a-z]{3}\b|\b0\d|\d月/i;

function rowOf({ line, cells, isOverlong }: Row<Field>): PlacedRow {
  const place = `Line ${line}`;
  const cell = (field: Field) => textIn(cells[field]);
  const threefold = (whole: Field, split: (text: string) => string[], parts: Field[]) =>
    cell(whole)
      ? split(cell(whole).normalize('NFKC'))
      : parts.some(cell)
        ? parts.map((part) => (cells[part] ?? '').normalize('NFKC'))
        : [];
  if (isOverlong) return { place, ...refuse('it has more cells than the header. Quote a cell that holds a comma.') };
  const dated = (['cost', 'stats'] as const).find((field) => DATE.test(cell(field)));
  if (dated)
    return {
      place,
      ...refuse(`a spreadsheet has made a date of its ${dated}, ${quote(cell(dated))}. Format that column as text.`),
    };
  const raw = {
    ...{ number: cell('number'), name: cell('name'), model: cell('model'), colour: cell('colour'), type: cell('type') },
    ...{ terrain: cell('terrain'), traits: cell('traits'), image: cell('image'), release: cell('release') },
    cost: threefold('cost', splitCost, ['designated', 'total', 'resource']),
    stats: threefold('stats', splitStats, ['melee', 'shooting', 'defence']),
    text: `${cell('keywords')}\n${htmlAsText(cell('text'))}`,
  };
  return { place, raw };
}

export function readCardTable({ fields, rows, unread }: Table<Field>): ReadCards<Card> | Refusal {
  const has = (field: Field) => fields.includes(field);
  const missing = [!has('number') && 'Number', !has('name') && 'Name', !has('cost') && !has('total') && 'Cost'].filter(
    (column) => column !== false,
  );
  const strangers = unread.length > 0 ? [`These columns are not read: ${some(unread)}.`] : [];
  if (missing.length > 0)
    return refuse([`The card list has no column for ${listed(missing)}.`, ...strangers].join(' '));
  const isCard = ({ filled }: Row<Field>) =>
    filled.length > 1 && !/^(?:(?:grand |sub)?totals?|合計):?$/i.test(filled[0] ?? '');
  const read = gatherCards(rows.filter(isCard).map(rowOf));
  const skipped = rows.filter((row) => !isCard(row)).map(({ filled }) => filled[0] ?? '');
  const notes = [
    ...strangers,
    ...(skipped.length > 0 ? [`These rows are not cards, and are skipped: ${some(skipped)}.`] : []),
  ];
  return 'refused' in read ? read : { ...read, warnings: [...read.warnings, ...notes] };
}
