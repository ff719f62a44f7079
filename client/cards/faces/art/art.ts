import type { Paint } from '#shared/formats/miniature';

/** An illustration is laid out in these units. */
export const PICTURE = { width: 500, height: 400 };

export type Setting = 'space' | 'moon' | 'sea' | 'sand' | 'city' | 'forest' | 'peaks';
export type Landmark = 'fortress' | 'works' | 'ruins' | 'palace' | 'village' | 'array';
export type Motif =
  'strike' | 'blast' | 'guard' | 'signal' | 'supply' | 'repair' | 'withdraw' | 'jam' | 'honour' | 'search';

export interface Machine {
  kind: 'machine';
  body: 'suit' | 'warship' | 'mobile-armour' | 'aircraft' | 'vehicle';
  /** Machines of one name share a design. */
  name: string;
  /** The stock profile whose miniature poses. One is put together from the kit, unless given. */
  profile?: string;
  paint?: Paint;
  weapon?: string;
}

/** What to picture. The same description always gives the same picture. */
export interface Art {
  seed: string;
  setting: Setting;
  /** As #rrggbb. */
  tint: string;
  subject:
    | Machine
    | { kind: 'portrait'; name: string; paint?: Paint }
    | { kind: 'action'; motif: Motif; actor?: Machine }
    | { kind: 'landscape'; landmark: Landmark };
}
