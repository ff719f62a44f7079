import { NIGHT } from './ground-marks';
import type { Point } from './shapes';

/** A planet and a moon are drawn at a radius of 30, with the same side in shadow. */
const SHADOW = 'M21.2 -21.2A30 30 0 0 1 -21.2 21.2A44 44 0 0 0 21.2 -21.2';

export const Globe = ({ at: [x, y] }: { at: Point }) => (
  <g transform={`translate(${x} ${y})`}>
    <circle r={34} fill="#7fc0ff" opacity={0.22} />
    <circle r={30} fill="#3f86c9" />
    <path
      fill="#9cc487"
      d="M-9 -12l7 -1 6 3 5 0 3 7 5 1 -5 8 -1 8 -5 7 -4 -1 -2 -10 -2 -7 -8 -1 -3 -6zM-7 -15l2 -6 7 -4 12 0 9 8 4 9 -4 5 -4 -6 -5 2 -3 -6 -8 -3zM-29 -1l5 1 6 6 -3 8 -1 5 -6 -10zM-25 -16l9 -8 1 4 -6 6 -6 3z"
    />
    <path d={SHADOW} fill={NIGHT} opacity={0.45} />
  </g>
);

export const Moon = ({ at: [x, y], radius }: { at: Point; radius: number }) => (
  <g transform={`translate(${x} ${y}) scale(${radius / 30})`}>
    <circle r={30} fill="#cfcdc4" />
    <g fill="#a5a39c">
      <circle cx={-10} cy={-10} r={8} />
      <circle cx={9} cy={-14} r={4} />
      <circle cx={6} cy={7} r={6} />
      <circle cx={-15} cy={10} r={3.5} />
    </g>
    <path d={SHADOW} fill={NIGHT} opacity={0.45} />
  </g>
);

/** A Base among asteroids. */
export const Rock = ({ at: [x, y] }: { at: Point }) => (
  <g transform={`translate(${x} ${y}) rotate(${(x * 7 + y * 3) % 360})`} strokeLinejoin="round">
    <path d="M-25 -3l8 -12 11 -1 8 -9 9 11 14 6 -3 13 -12 6 -7 13 -9 -11 -13 -4z" fill="#7b7062" stroke="#d3c5ae" />
    <path d="M-25 -3l21 4 6 -26m-6 26l7 23m-7 -23l29 -9" fill="none" stroke="#4d453c" />
  </g>
);

/** Any other Base in space: a colony cylinder with its mirrors. */
export const Station = ({ at: [x, y] }: { at: Point }) => (
  <g transform={`translate(${x} ${y}) rotate(-28)`} stroke="#d5e4f2" strokeLinejoin="round">
    <path d="M-22 -6l42 -15 1 4zM-22 6l42 15 1 -4z" fill="#5d86b5" />
    <rect x={-26} y={-7} width={52} height={14} rx={6} fill="#8394a8" />
    <path d="M-20 0h40" stroke="#9fe0c0" strokeWidth={4} />
    <path d="M-26 0h-6m0 -9v18" />
  </g>
);
