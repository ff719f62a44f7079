import { useMemo } from 'react';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { sketchOf } from '#shared/skirmish/survey/plan';
import { BattlefieldPlan } from '../pages/battlefield-plan';
import { useHangar } from './state';

export function Thumbnail({ scenario }: { scenario: ScenarioWithMap }) {
  const stock = useHangar((hangar) => hangar.stock);
  return <BattlefieldPlan plan={useMemo(() => sketchOf(scenario, stock), [scenario, stock])} />;
}
