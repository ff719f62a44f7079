import type { ReactNode } from 'react';
import type { Seat } from '#shared/engine/game';
import type { GroundLetter } from '#shared/formats/campaign-terms';
import { BaseSymbol } from './base-mark';
import { factionColour } from './colours';
import { MARKS, PAPER } from './ground-marks';
import { frontOf, Hatching } from './territory';

const Swatch = ({ ground = PAPER, children }: { ground?: string; children?: ReactNode }) => (
  <svg className="map-swatch" viewBox="0 0 25 25" aria-hidden>
    <rect width={25} height={25} fill={ground} />
    {children}
  </svg>
);

export function GroundSwatch({ letter }: { letter: GroundLetter }) {
  const { shapes, ink, fill, wash } = MARKS[letter];
  return (
    <Swatch ground={wash}>
      <path className="ground-mark" d={`M12.5 12.5${shapes[0]}`} stroke={ink} fill={fill} />
    </Swatch>
  );
}

export const UnheldSwatch = () => <Swatch />;

export const SideSwatch = ({ seat, faction }: { seat: Seat; faction: string }) => (
  <Swatch>
    <Hatching seat={seat} colour={factionColour(faction)} area="M0 0h25v25H0z" />
    <path className="front" color={factionColour(faction)} d={frontOf(seat, 25)} />
  </Swatch>
);

export const BaseSwatch = ({ isKey }: { isKey: boolean }) => (
  <Swatch>
    <g transform="translate(12.5 12.5)">
      <BaseSymbol isKey={isKey} />
    </g>
  </Swatch>
);
