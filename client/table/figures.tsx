import { useFrame } from '@react-three/fiber';
import { memo, useEffect, useMemo, useRef } from 'react';
import type { BufferGeometry, Mesh } from 'three';
import { radians, type Pose } from '#shared/geometry/measure';
import type { Unit } from '#shared/skirmish/battle';
import { findUnit, isFielded } from '#shared/skirmish/units';
import { carriedBy } from '#shared/skirmish/weapons';
import { useAdvice } from '../battle/advice';
import { useFocus } from '../battle/focus';
import { useSession } from '../battle/session';
import { useBattle, useStage, useWholeBattle } from '../battle/stage';
import { useDisplayCase } from './display-case';
import { draped } from './drape';
import { stanceOf } from './motion';
import { ORDER } from './palette';
import { useRecalledAttack } from './overlays/recalled';

const placed = ({ x, y, z, facing }: Pose) => ({
  position: [x, y, z] as const,
  rotation: [0, radians(facing), 0] as const,
});

/** A miniature as it stands on the ground at a pose. With no pose, as it was built. */
function useStanding(miniature: BufferGeometry, pose: Pose | null): BufferGeometry {
  const terms = useBattle((battle) => battle.terms);
  const onSlope = useMemo(() => pose && draped(miniature, terms, pose), [miniature, terms, pose]);
  useEffect(() => () => onSlope?.dispose(), [onSlope]);
  return onSlope ?? miniature;
}

/** `examined` is the target of an eye view, whose hidden parts show through whatever hides them. */
const Figure = memo(function Figure({ unit, examined }: { unit: Unit; examined: boolean }) {
  const displayCase = useDisplayCase();
  const { painted, hiddenParts } = displayCase.materials;
  const moving = useStage(({ cue }) => cue?.event.type === 'moved' && cue.event.unit === unit.id);
  const geometry = useStanding(displayCase.geometryOf(unit), moving ? null : unit.pose);
  const mesh = useRef<Mesh>(null);
  useFrame(() => {
    const { x, y, z, facing, pitch, roll } = stanceOf(unit);
    mesh.current?.position.set(x, y, z);
    mesh.current?.rotation.set(pitch, radians(facing), roll, 'YXZ');
  });
  return (
    <mesh
      ref={mesh}
      geometry={geometry}
      material={painted}
      renderOrder={examined ? ORDER.target : ORDER.miniatures}
      castShadow={isFielded(unit)}
      receiveShadow
    >
      {examined && <mesh geometry={geometry} material={hiddenParts} renderOrder={ORDER.hiddenParts} />}
    </mesh>
  );
});

export function Figures() {
  const { units } = useWholeBattle();
  const looker = useFocus(({ eyeView, selected }) => (eyeView ? selected : null));
  const examined = useAdvice(({ sight, target }) => sight && target?.target);
  return units
    .filter((unit) => (isFielded(unit) || unit.status === 'destroyed') && unit.id !== looker)
    .map((unit) => <Figure key={unit.id} unit={unit} examined={unit.id === examined} />);
}

interface GhostProps {
  unit: string;
  pose: Pose;
  illegal?: boolean;
  weapon?: string | null;
}

function GhostFigure({ unit, pose, illegal }: { unit: Unit; pose: Pose; illegal?: boolean }) {
  const displayCase = useDisplayCase();
  return (
    <mesh
      {...placed(pose)}
      geometry={useStanding(displayCase.geometryOf(unit), pose)}
      material={displayCase.materials[illegal ? 'illegalGhost' : 'ghost']}
      renderOrder={ORDER.ghosts}
    />
  );
}

function Ghost({ unit: id, pose, illegal, weapon }: GhostProps) {
  const battle = useWholeBattle();
  const unit = findUnit(battle, id);
  if (!unit) return null;
  const toHold = carriedBy(battle, unit).find((each) => each.id === weapon);
  const inHand = unit.status === 'undeployed' && toHold ? toHold.id : unit.inHand;
  return <GhostFigure unit={{ ...unit, status: 'fielded', inHand }} pose={pose} illegal={illegal} />;
}

/** Where this player and the others are thinking of going, and where a recalled attack was made. */
export function Ghosts() {
  const mine = useAdvice(({ ghost }) => ghost);
  const inEye = useFocus(({ eyeView }) => eyeView);
  const weapon = useFocus((focus) => focus.weapon);
  const gestures = useSession((session) => session.gestures);
  const recalled = useRecalledAttack();
  return (
    <>
      {mine && !inEye && <Ghost unit={mine.unit} pose={mine.pose} illegal={mine.illegal} weapon={weapon} />}
      {gestures.map(({ connection, gesture }) => gesture?.ghost && <Ghost key={connection} {...gesture.ghost} />)}
      {recalled && <Ghost unit={recalled.plan.attacker} pose={recalled.from} />}
      {recalled && <Ghost unit={recalled.plan.target} pose={recalled.to} />}
    </>
  );
}
