import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { distance } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { meleeReach } from '#shared/skirmish/melee/range';
import { splashes } from '#shared/skirmish/shooting/tag-rules';
import { enemiesOf, findUnit, isFielded, posed, sheetOf } from '#shared/skirmish/units';
import { gunsOn, isEquipped } from '#shared/skirmish/weapons';
import { useAdvice } from '../../battle/advice';
import type { GhostAdvice } from '../../battle/advisor/ghost';
import { postureOf } from '../../battle/advisor/supposing';
import type { TargetAdvice } from '../../battle/advisor/target';
import { type Focus, useFocus } from '../../battle/focus';
import { liveRuler } from '../../battle/measuring';
import { useSession } from '../../session/session';
import { useStage, useWholeBattle } from '../../battle/stage';
import { INK, sideColour } from '../palette';
import { ghostEffects, structureMarks } from './aiming';
import { allowedGround } from './arrival';
import { boardDrawing } from './board';
import { companyDrawing } from './company';
import { together, type Drawing } from './drawing';
import { driftArrows, driftBand, spaceDrawing } from './drift';
import { Overlay } from './overlay';
import { proposedDrawing } from './proposed';
import { reachOutline } from './reach';
import { recalledDrawing, usePendingAttack, useRecalled } from './recalled';
import { baseRing } from './rings';
import { rulerDrawing } from './rulers';
import { Samples } from './samples';
import { contactLines, evidence, targetLine } from './sight';
import { sightArc } from './sight-arc';
import { blastRadius, coverReach, meleeRange, meleeRanges, turningArcs, weaponRanges } from './unit';

/** What is drawn around a unit would be left behind while it is on its way. */
const useIsMoving = (unit: string | null | undefined) =>
  useStage(({ cue }) => cue?.event.type === 'moved' && cue.event.unit === unit);

function Board() {
  const battle = useWholeBattle();
  const needsQuarter = useAdvice(({ orders }) => !!orders?.some(({ ways }) => ways[0]?.command.quarter));
  const reach = useAdvice((advice) => advice.reach);
  const showsReach = useFocus(({ selected, eyeView }) => selected === reach?.unit && !eyeView);
  const moving = useIsMoving(reach?.unit);
  const placed = useFocus(({ selected }) => (battle.prompt?.kind === 'deploy' ? selected : null));
  const drawing = useMemo(
    () =>
      together([
        boardDrawing(battle, needsQuarter),
        allowedGround(battle, placed),
        reach && showsReach && !moving && reachOutline(reach),
      ]),
    [battle, needsQuarter, placed, reach, showsReach, moving],
  );
  return <Overlay drawing={drawing} throughTerrain={showsReach && reach?.airborne} />;
}

/** Tells a miniature from its neighbours while the pointer is on it, or on its name in a list. */
export function PointedAt() {
  const battle = useWholeBattle();
  const id = useFocus(({ hovered, selected, eyeView }) => (hovered === selected || eyeView ? null : hovered));
  const unit = battle.units.find((each) => each.id === id);
  const moving = useIsMoving(id);
  const drawing = useMemo(
    () => (unit && isFielded(unit) && !moving ? baseRing(battle, unit, INK.plain) : {}),
    [battle, unit, moving],
  );
  return <Overlay drawing={drawing} />;
}

function Drifts() {
  const battle = useWholeBattle();
  const advice = useAdvice(({ drifts }) => drifts);
  const moving = useStage(({ cue }) => (cue?.event.type === 'moved' ? cue.event.unit : null));
  const eyeView = useFocus((focus) => focus.eyeView);
  const paths = useMemo(() => spaceDrawing(battle, advice ?? [], moving), [battle, advice, moving]);
  const arrows = useMemo(() => driftArrows(battle, moving), [battle, moving]);
  if (eyeView) return null;
  return (
    <>
      <Overlay drawing={paths} />
      <Overlay drawing={arrows} onTop />
    </>
  );
}

type UnitFocus = Pick<Focus, 'selected' | 'weapon' | 'layers'>;

function rangesOf(battle: Battle, unit: Unit, { weapon: picked, layers }: UnitFocus): Drawing | false {
  const guns = gunsOn(sheetOf(battle, unit));
  const ready = guns.find(({ id }) => id === unit.inHand) ?? guns.find((weapon) => isEquipped(unit, weapon));
  const gun = guns.find(({ id }) => id === picked) ?? (layers.ranges && ready);
  return together([
    gun && weaponRanges(battle, unit, gun),
    layers.ranges && meleeRanges(battle, unit),
    layers.ranges && coverReach(battle, unit),
    layers.ranges && layers.arcs && turningArcs(battle, unit),
  ]);
}

function ghostDrawing(battle: Battle, unit: Unit, ghost: GhostAdvice, withContacts: boolean): Drawing {
  const near = enemiesOf(battle, unit).filter(
    (enemy) => distance(enemy.pose, ghost.pose) < meleeReach(battle, unit, enemy) * 1.7,
  );
  const path = { points: [unit.pose, ghost.pose], colour: ghost.illegal ? INK.bad : INK.plain };
  return together([
    isFielded(unit) && { strokes: [path] },
    ghostEffects(battle, unit, ghost),
    withContacts && ghost.command.type !== 'bomb-run' && contactLines(battle, posed(unit, ghost.pose), ghost.contacts),
    ...near.map((enemy) => meleeRange(battle, enemy, unit)),
  ]);
}

function aimDrawing(
  battle: Battle,
  unit: Unit,
  { target: id, sighting, shots }: TargetAdvice,
  picked: string | null,
): Drawing {
  const target = findUnit(battle, id);
  const gun = (shots.find(({ weapon }) => weapon.id === picked) ?? shots[0])?.weapon;
  if (!target) return {};
  return together([
    targetLine(battle, unit, target, sighting),
    coverReach(battle, target),
    baseRing(battle, target, INK.bad),
    gun && splashes(gun) && blastRadius(battle, target),
  ]);
}

export function AroundSelected() {
  const battle = useWholeBattle();
  const focus = useFocus(useShallow(({ selected, weapon, layers }): UnitFocus => ({ selected, weapon, layers })));
  const { ghost, target, sight } = useAdvice(useShallow(({ ghost, target, sight }) => ({ ghost, target, sight })));
  const structures = useAdvice((advice) => advice.structures);
  const hidden = useIsMoving(focus.selected);
  const eyeView = useFocus((state) => state.eyeView);

  const drawing = useMemo(() => {
    if (eyeView) return sight ? evidence(sight) : {};
    const real = findUnit(battle, focus.selected);
    const mine = ghost?.unit === real?.id ? ghost : null;
    if (!real || hidden || !(mine || isFielded(real))) return {};
    const bombing = mine?.command.type === 'bomb-run';
    const unit = { ...real, ...postureOf(mine ?? real) };
    return together([
      isFielded(real) && baseRing(battle, real, INK.accent),
      focus.layers.arcs && !bombing && sightArc(battle, unit),
      rangesOf(battle, unit, focus),
      isFielded(real) && companyDrawing(battle, unit),
      !bombing && battle.prompt?.kind !== 'drift' && driftBand(battle, unit),
      mine && ghostDrawing(battle, real, mine, !target),
      target?.unit === real.id && aimDrawing(battle, unit, target, focus.weapon),
      structures &&
        structureMarks(
          battle,
          structures.map(({ piece }) => piece),
          target,
        ),
    ]);
  }, [battle, focus, ghost, target, sight, structures, hidden, eyeView]);

  return (
    <>
      <Overlay drawing={drawing} onTop={eyeView} />
      {sight && <Samples samples={sight.samples} />}
    </>
  );
}

export function Rulers() {
  const battle = useWholeBattle();
  const ruler = useFocus(useShallow(liveRuler));
  const pinned = useFocus((focus) => focus.pinned);
  const gestures = useSession((session) => session.gestures);
  const proposal = useSession((session) => session.proposal);
  const pending = usePendingAttack();
  const recalled = useRecalled() ?? pending;
  const drawing = useMemo(() => {
    const theirs = gestures.flatMap(({ seat, gesture }) =>
      gesture ? [gesture.ruler, ...gesture.pinned].map((points) => rulerDrawing(battle, points, sideColour(seat))) : [],
    );
    const mine = [ruler, ...pinned].map((points) => rulerDrawing(battle, points, INK.plain));
    return together([...theirs, ...mine, recalledDrawing(battle, recalled), proposedDrawing(battle, proposal)]);
  }, [battle, ruler, pinned, gestures, recalled, proposal]);
  return <Overlay drawing={drawing} onTop />;
}

export function Overlays() {
  return (
    <>
      <Board />
      <Drifts />
      <PointedAt />
      <AroundSelected />
      <Rulers />
    </>
  );
}
