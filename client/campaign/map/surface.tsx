import { useId } from 'react';
import type { CampaignMap } from '#shared/formats/campaign-map';
import { landOf } from './chart';
import { PAPER, WATER } from './ground-marks';
import { pathOfRings, SHEET } from './shapes';
import { Marks, Washes } from './terrain';

/** From the deepest: how far each lies from the shore, and the colour of the water within it. */
const DEPTHS = [
  [27, '#bfdce0'],
  [14, '#cbe3e4'],
  [6, '#daece9'],
] as const;

/** Land and sea. */
export function Surface({ map }: { map: CampaignMap }) {
  const id = useId();
  const land = landOf(map);
  const shore = `#${id}shore`;
  return (
    <g strokeLinejoin="round">
      <defs>
        <path id={`${id}shore`} d={pathOfRings(land)} fillRule="evenodd" clipRule="evenodd" />
      </defs>
      <clipPath id={`${id}land`}>
        <use href={shore} />
      </clipPath>
      <rect width={SHEET} height={SHEET} fill={WATER} />
      {DEPTHS.map(([reach, colour]) => (
        <g key={reach} fill="none">
          <use href={shore} stroke="#98bfc8" strokeWidth={2 * reach + 1.4} />
          <use href={shore} stroke={colour} strokeWidth={2 * reach} />
        </g>
      ))}
      <use href={shore} fill={PAPER} />
      <g clipPath={`url(#${id}land)`}>
        <Washes map={map} letters={['p', 'd', 'w', 'm', 'u']} />
      </g>
      <use href={shore} fill="none" stroke="#44646a" strokeWidth={1.4} />
      <Marks map={map} letters={['s', 'p', 'd', 'w', 'm', 'u']} land={land} />
    </g>
  );
}
