import { invalidate } from '@react-three/fiber';
import { memo, useEffect, useMemo } from 'react';
import type { Pose } from '#shared/geometry/measure';
import type { Unit } from '#shared/skirmish/battle';
import { findUnit, isFielded } from '#shared/skirmish/units';
import { canDraw, carriedBy } from '#shared/skirmish/weapons';
import { useAdvice } from '../battle/advice';
import { type Posture, postureOf } from '../battle/advisor/supposing';
import { useFocus } from '../battle/focus';
import { useSession } from '../session/session';
import { shownBattle, useBattle, useStage, useWholeBattle } from '../battle/stage';
import { useSculpture, useSculptures } from '../models/use-sculptures';
import { type Model, useDisplayCase } from './display-case';
import { useTurret } from './effects/use-turret';
import { Figure } from './figure';
import { restOf, stanceOf, upright } from './motion';
import { useRecalledAttack } from './overlays/recalled';
import { ORDER } from './palette';

interface UnitFigureProps {
  unit: Unit;
  model: Model;
  /** It is the target of an eye view. */
  examined: boolean;
}

const UnitFigure = memo(function UnitFigure({ unit, model, examined }: UnitFigureProps) {
  const moving = useStage(({ cue }) => cue?.event.type === 'moved' && cue.event.unit === unit.id);
  const rest = useMemo(() => restOf(shownBattle(), unit), [unit]);
  const turret = useTurret(unit);
  return (
    <Figure
      model={model}
      turret={turret}
      rest={moving ? null : rest}
      stance={() => stanceOf(unit)}
      renderOrder={examined ? ORDER.target : ORDER.miniatures}
      castShadow={isFielded(unit)}
      examined={examined}
    />
  );
});

export function Figures() {
  const [battle, displayCase] = [useWholeBattle(), useDisplayCase()];
  const looker = useFocus(({ eyeView, selected }) => (eyeView ? selected : null));
  const examined = useAdvice(({ sight, target }) => sight && target?.target);
  const { sheets } = battle.terms;
  const sculptures = useSculptures(Object.values(sheets).flatMap(({ model }) => model?.hash ?? []));
  return battle.units.map((unit) => {
    const sculpture = sculptures[sheets[unit.id]?.model?.hash ?? '']?.value;
    const model = unit.id === looker ? null : displayCase.modelOf(battle, unit, sculpture);
    return model && <UnitFigure key={unit.id} unit={unit} model={model} examined={unit.id === examined} />;
  });
}

interface GhostProps {
  unit: string;
  pose: Pose;
  illegal?: boolean;
  weapon?: string | null;
  posture?: Posture;
}

function Ghost({ unit: id, pose, illegal, weapon, posture }: GhostProps) {
  const [battle, displayCase] = [useWholeBattle(), useDisplayCase()];
  // A figure is placed as a frame is drawn, so a new pose changes no prop that would ask for one.
  useEffect(() => invalidate(), [pose, posture]);
  const { value: sculpture } = useSculpture(battle.terms.sheets[id]?.model?.hash);
  const unit = findUnit(battle, id);
  if (!unit) return null;
  const toHold = carriedBy(battle, unit).find((each) => each.id === weapon);
  const inHand = canDraw(unit) && toHold ? toHold.id : unit.inHand;
  const model = displayCase.modelOf(
    battle,
    { ...unit, ...postureOf(posture ?? unit), status: 'fielded', inHand },
    sculpture,
  );
  return (
    model && (
      <Figure
        model={model}
        turret={(posture ?? unit).turret}
        rest={pose}
        stance={() => upright(pose)}
        material={displayCase.materials[illegal ? 'illegalGhost' : 'ghost']}
        renderOrder={ORDER.ghosts}
      />
    )
  );
}

/** Where this player and the others are thinking of going, and where a recalled attack was made. */
export function Ghosts() {
  const mine = useAdvice(({ ghost }) => ghost);
  const inEye = useFocus(({ eyeView }) => eyeView);
  const weapon = useFocus((focus) => focus.weapon);
  const gestures = useSession((session) => session.gestures);
  const recalled = useRecalledAttack();
  const prompt = useBattle((battle) => battle.prompt);
  return (
    <>
      {mine && !inEye && (
        <Ghost unit={mine.unit} pose={mine.pose} illegal={mine.illegal} weapon={weapon} posture={mine} />
      )}
      {prompt?.kind === 'deploy' &&
        prompt.named.map((spot) => (
          <Ghost
            key={spot.unit}
            unit={spot.unit}
            pose={spot.pose}
            weapon={spot.inHand}
            posture={{ ...spot, turret: 0 }}
          />
        ))}
      {gestures.map(({ connection, gesture }) => gesture?.ghost && <Ghost key={connection} {...gesture.ghost} />)}
      {recalled && <Ghost unit={recalled.plan.attacker} pose={recalled.from} />}
      {recalled && <Ghost unit={recalled.plan.target} pose={recalled.to} />}
    </>
  );
}
