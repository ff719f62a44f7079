import type { GroundLetter } from '#shared/formats/campaign-terms';

export const PAPER = '#f3ead0';
export const WATER = '#b4d5dc';
export const NIGHT = '#0d1426';

interface Mark {
  /** Paths drawn round the point that the pen is at, about 16 units across. */
  shapes: [string, ...string[]];
  ink: string;
  fill: string;
  /** The colour of the ground under it. */
  wash: string;
  perTile: number;
}

const TREE = 'm-4.5 3l4.5 -11 4.5 11zm4.5 0v4';

export const MARKS: Record<GroundLetter, Mark> = {
  p: {
    shapes: ['m-6 3h12m-6 0v-7m-3 7l-2 -5m8 5l2 -5'],
    ink: '#7d8a45',
    fill: 'none',
    wash: '#e2e5ae',
    perTile: 5,
  },
  w: {
    shapes: [TREE, 'm-9 2l4 -10 4 10zm4 0v4m6 -1l4 -10 4 10zm4 0v4'],
    ink: '#47703f',
    fill: '#86b072',
    wash: '#bcd49a',
    perTile: 8,
  },
  d: {
    shapes: ['m-9 2q6 -8 11 -3t7 3m-12 2h.1m5 1h.1', 'm-5 0h.1m5 -3h.1m4 4h.1m-5 3h.1'],
    ink: '#ad7f3a',
    fill: 'none',
    wash: '#f0d596',
    perTile: 8,
  },
  u: {
    shapes: ['m-7 -6h6v5h-6zm8 0h6v8h-6zm-8 7h6v5h-6z', 'm-7 -6h9v5h-9zm0 7h5v5h-5zm7 0h7v5h-7z'],
    ink: '#6d6259',
    fill: '#a3958a',
    wash: '#dccdbd',
    perTile: 6,
  },
  m: {
    shapes: ['m-9 5v-9h4v3h3v-3h4v3h3v-3h4v9z', 'm-10 0h20m-17 -3l4 6m0 -6l-4 6m10 -6l4 6m0 -6l-4 6'],
    ink: '#6a5a3a',
    fill: '#b5a678',
    wash: '#d8cca0',
    perTile: 6,
  },
  s: {
    shapes: ['m-9 0q2.25 -3.5 4.5 0t4.5 0t4.5 0t4.5 0'],
    ink: '#6499a8',
    fill: 'none',
    wash: WATER,
    perTile: 2,
  },
  o: { shapes: ['m-2.5 0h5m-2.5 -2.500v5'], ink: '#8fa2cc', fill: 'none', wash: NIGHT, perTile: 1 },
  a: {
    shapes: ['m-8 -1l4 -6 7 0 5 5 -2 7 -8 2zm8 -2l3 2', 'm-4 -2l4 -2 4 3 -2 5 -5 -1z', 'm-6 2l2 -6 6 -1 3 5 -5 4z'],
    ink: '#b3a48f',
    fill: '#5a5148',
    wash: '#33302f',
    perTile: 8,
  },
  x: {
    shapes: ['m-8 2l11 -8 3 4 -3 1 0 3 -8 4zm4 -3l3 4', 'm-5 -4l9 2 -6 6z', 'm-6 -4l12 8m-9 -1l4 -6m0 8l4 -6'],
    ink: '#84b4bd',
    fill: '#27444f',
    wash: '#16323f',
    perTile: 7,
  },
};

export const GROUND_LETTERS = Object.keys(MARKS) as GroundLetter[];
