import { cardStock } from '../../server/content';
import { dropped } from './card-files';

/** A row of the fans' JSON list, whose text opens with its figures again. */
export function row(color, number, name, { cost = '1 - 2 - 0', stats = '', area = '', text = '' } = {}) {
  const figures = [cost && `國力資源：${cost}`, stats && `戰鬥力：${stats}`, area && `地形適性：${area}`];
  const plain = (printed, gap) => (/^[\d /-]+$/.test(printed) ? printed.split(gap) : null);
  return {
    ...{ id: `${color}${number}.jpg`, pkg: '見本', 'card-id': number, name, color, area: area || null },
    ...{ cost: plain(cost, ' - '), atk: plain(stats, ' / ') },
    context: `\n  ${figures.filter(Boolean).join('&nbsp;&nbsp;\n  ')}\n  <br>\n  ${text}<br>\n`,
  };
}

export const unit = (text, stats = '3 / 1 / 3') =>
  row('藍', 'U-1', 'HG-01  カモメ', { stats, area: '宇宙・地球', text });

export const imported = (...rows) => dropped([JSON.stringify(rows)])[0];

/** Invented cards, with numbers and names that repeat. */
export const [warList] = imported(
  unit(''),
  row('綠', 'U-1', 'TN-2 アジサシ', { stats: '2 / 2 / 2', area: '地球' }),
  row('綠', 'U-2', 'サイド9', { stats: '＊ / 0 / 4', area: '宇宙', text: '據點' }),
  row('紅', 'U-OO3', 'Ｚカラス（夜間仕様）', { stats: '4 / 0 / 4', area: '宇宙' }),
  row('藍', 'CH-1', 'エイダ・ヴォス', { stats: '1 / 1 / 1' }),
  row('藍', 'CH-2', 'エイダ・ヴォス', { stats: '2 / 1 / 1' }),
  row('茶', 'C-1', '濃霧', { text: '(常時)：海上起霧。' }),
  row('白', 'O-1', 'Dock 7'),
  row('白', 'O-1', 'Night Shift x2'),
  row('藍', 'G-1', '港の民', { cost: '' }),
  row('黑', 'A-1', '黒い旗'),
).files;

export const readWar = (file) => dropped([file], [warList], cardStock)[0];
