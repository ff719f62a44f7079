import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import { suitHeight } from '#shared/skirmish/scale';
import { useFocus } from '../../battle/focus';
import { useSettings } from '../../session/settings';
import { progressOf, shownBattle, useStage } from '../../battle/stage';
import { useDisposal } from '../use-disposal';
import { lingering } from './lingering';
import { SparkCloud } from './spark-cloud';
import { sparksOf } from './sparks';

const ANIMATED = ['moved', 'attack', 'integrity', 'removed', 'terrain', 'placed', 'stowed', 'turret'];

/** Draws the effects, and is what keeps frames coming while something moves. */
export function Effects() {
  const cloud = useDisposal(useMemo(() => new SparkCloud(), []));
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => useStage.subscribe(() => invalidate()), [invalidate]);

  useFrame(() => {
    const [battle, { cue }] = [shownBattle(), useStage.getState()];
    const moving = cue && ANIMATED.includes(cue.event.type) && !useSettings.getState().reducedMotion;
    // Smoke hides nothing by the rules, so it must not seem to in an eye view.
    const smoke = useFocus.getState().eyeView ? [] : lingering(battle);
    cloud.show([...(moving ? sparksOf(battle, cue.event, progressOf(cue)) : []), ...smoke], suitHeight(battle.terms));
    if (moving) invalidate();
  });

  return <primitive object={cloud} />;
}
