import type { ChartId } from '../damage/chart';
import type { Rule } from '../hooks/rule';
import { SUIT_BASE } from '../scale';
import type { Build, Sheet } from '../terms';

/** What sets one kind of unit apart. The core reads these facts and asks these hooks, and never names a type. */
export interface UnitType extends Rule {
  summary: string;
  build: Build;
  /** Null for one that takes no criticals. */
  chart: ChartId | null;
  /** Abilities that it has for nothing. */
  innate: string[];
  /** It has limbs to punch, grab and swerve with. */
  isSuit: boolean;
  /** A Character may fit it with modifications. */
  takesMods: boolean;
  /** It sees as far in the dark as a suit does. */
  keenSight: boolean;
  /** Without a crew there is no pilot, morale or Order, and it is no part of its force's number. */
  crewed: boolean;
  /** Armoured locations are found before the defence, and take the criticals. Worn ones fail by degrees. */
  locations?: 'armoured' | 'worn';
  /** Added to its cost. */
  points?: number;
  mostCarried?: number;
  /** What it changes on the sheet, before that is priced. */
  adapt?(sheet: Sheet): Partial<Sheet>;
  /** Each is said of the unit, and makes its army illegal. */
  problems?(sheet: Sheet): (string | false)[];
}

export const SUIT_LIKE = {
  build: { shape: 'suit', height: 5, base: SUIT_BASE },
  chart: 'suit',
  innate: [],
  isSuit: true,
  takesMods: true,
  keenSight: true,
  crewed: true,
} satisfies Partial<UnitType>;

export const MACHINE_LIKE = {
  chart: 'machine',
  innate: [],
  isSuit: false,
  takesMods: false,
  keenSight: false,
  crewed: true,
} satisfies Partial<UnitType>;

/** The base of a Large unit, in millimetres. The book gives none. */
export const LARGE_BASE = 160;
export const LARGE_HEIGHT = 8;

export const needsLocations = ({ locations }: Sheet): (string | false)[] => [
  !locations && 'needs a Head, Arms and Legs, each with its Integrity',
];
