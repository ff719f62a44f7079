import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { DeadEnd } from '../ui/dead-end';
import { Loading } from '../ui/states';
import { bareScenario } from './bare-scenario';
import { copyOf, pathOf } from './files';
import { HangarPage } from './hangar-page';
import { useStockScenarios } from './stock-scenarios';
import { takeIn } from './taking-in';

function Starter() {
  const [, go] = useLocation();
  const name = useSearchParams()[0].get('copy');
  const original = useStockScenarios().get(name ?? '');
  const isUnknown = name !== null && !original;
  useEffect(() => {
    if (isUnknown) return;
    const file = original ? copyOf(original, 'copy') : bareScenario();
    go(pathOf(takeIn(file)), { replace: true });
  }, [original, isUnknown, go]);
  return isUnknown ? (
    <DeadEnd message={`No stock scenario is called “${name}”.`} wayOn="/hangar" />
  ) : (
    <Loading what="the editor" />
  );
}

/** Opens the editor on a blank scenario or a copy of a stock one. One that was left untouched is used again. */
export default function NewScenario() {
  return (
    <HangarPage title="New scenario">
      <Starter />
    </HangarPage>
  );
}
