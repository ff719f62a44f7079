import { refuse, type Refusal } from '../../engine/refusal';
import type { Profile } from '../profile';
import { cellOf, type Row } from './entry';

export const isNothing = (text: string): boolean => /^(|[-–—/]+|n\/?a|none)$/i.test(text.replace(/["”″\s]/g, ''));

/** `6" - 24"` gives 6 and 24, and `2/4+` gives 2 and 4. */
export const figuresIn = (text = ''): number[] => (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);

const unreadable = (column: string, text = ''): Refusal => refuse(`its ${column} is “${text.slice(0, 40)}”`);

export type Figures = Pick<Profile, 'move' | 'boost' | 'flank' | 'integrity' | 'armour' | 'locations'>;

function speedsOf(row: Row): Pick<Figures, 'move' | 'boost' | 'flank'> | Refusal {
  const text = cellOf(row, 'movementboost', 'movement', 'move') ?? '';
  const flankColumn = cellOf(row, 'flank');
  const [move = 0, fast = figuresIn(flankColumn ?? cellOf(row, 'boost'))[0]] = figuresIn(text);
  if (move === 0 && !isNothing(text) && !text.startsWith('0')) return unreadable('Movement', text);
  if (!fast) return { move, boost: null };
  return flankColumn !== undefined || /flank/i.test(text) ? { move, boost: null, flank: fast } : { move, boost: fast };
}

const LOCATIONS = ['h|head', 'b|t|body|torso', 'a|arms?', 'l|legs?'].map(
  (names) => new RegExp(`(\\d+) ?\\((?:${names})\\)|\\b(?:${names}) ?: ?(\\d+)`, 'i'),
);

/** Integrity is one figure, or is split as `1(H) / 5(B) / 2(A) / 2(L)` or `Head: 2 Torso: 8 ...`. */
function integrityOf(text: string, armour: Profile['armour']): Pick<Figures, 'integrity' | 'locations'> | Refusal {
  const [only, ...others] = figuresIn(text);
  if (only && others.length === 0) return { integrity: only };
  const [head, torso, arm, leg] = LOCATIONS.map((pattern) => figuresIn(pattern.exec(text)?.[0])[0]);
  if (!head || !torso || !arm || !leg) return unreadable('Integrity', text);
  const location = (integrity: number) => ({ integrity, armour });
  return { integrity: torso, locations: { head: location(head), arm: location(arm), leg: location(leg) } };
}

export function figuresOf(row: Row): Figures | Refusal {
  const text = cellOf(row, 'armour') ?? '';
  const [dice, on] = isNothing(text) ? [0, 6] : figuresIn(text);
  if (dice === undefined || on === undefined) return unreadable('Armour', text);
  const armour = { dice, on };
  const [speeds, integrity] = [speedsOf(row), integrityOf(cellOf(row, 'integrity') ?? '', armour)];
  if ('refused' in speeds) return speeds;
  return 'refused' in integrity ? integrity : { ...speeds, ...integrity, armour };
}
