import { useMemo } from 'react';
import { BufferGeometry, Vector3 } from 'three';
import type { Point3 } from '#shared/geometry/measure';
import type { SightAdvice } from '../../battle/advisor/sight';
import { INK, ORDER } from '../palette';
import { useDisposal } from '../use-disposal';

function Dots({ spots, colour, size }: { spots: Point3[]; colour: string; size: number }) {
  const points = useMemo(
    () => new BufferGeometry().setFromPoints(spots.map((spot) => new Vector3().copy(spot))),
    [spots],
  );
  return (
    <points geometry={useDisposal(points)} renderOrder={ORDER.effects}>
      <pointsMaterial
        color={colour}
        size={size}
        sizeAttenuation={false}
        transparent
        depthTest={false}
        toneMapped={false}
      />
    </points>
  );
}

/** The very spots that the ruling counted. The hidden ones are larger as well as red. */
export function Samples({ samples }: Pick<SightAdvice, 'samples'>) {
  const hidden = useMemo(() => samples.filter((sample) => sample.hidden), [samples]);
  const seen = useMemo(() => samples.filter((sample) => !sample.hidden), [samples]);
  return (
    <>
      <Dots spots={hidden} colour={INK.bad} size={6} />
      <Dots spots={seen} colour={INK.good} size={3} />
    </>
  );
}
