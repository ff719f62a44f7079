import { create } from 'zustand';
import { areEnemies, findUnit, isFielded } from '#shared/skirmish/units';
import { consult } from './advisor/consult';
import type { GhostAdvice } from './advisor/ghost';
import type { OrderAdvice } from './advisor/orders';
import type { Reach } from './advisor/reach';
import type { SightAdvice } from './advisor/sight';
import type { TargetAdvice } from './advisor/target';
import type { UnitAdvice } from './advisor/unit';
import { useFocus } from './focus';
import { shownBattle, useStage } from './stage';

/** What the rules say about the player's focus, as worked out by the advisor. */
interface Advice {
  unit: UnitAdvice | null;
  ghost: GhostAdvice | null;
  target: TargetAdvice | null;
  sight: SightAdvice | null;
  reach: Reach | null;
  orders: OrderAdvice[] | null;
  /** How many spots of the sight field are still to be worked out. */
  fieldLeft: number | null;
  /** False until Rapier has loaded; a sentence if it could not. */
  ready: boolean | string;
}

const NO_ADVICE: Advice = {
  unit: null,
  ghost: null,
  target: null,
  sight: null,
  reach: null,
  orders: null,
  fieldLeft: null,
  ready: false,
};

export const useAdvice = create<Advice>(() => NO_ADVICE);

/** A question for the advisor, and all that its answer depends on. Null when there is nothing to ask. */
type Query<T> = { about: unknown[]; ask(): Promise<T | null> } | null;

function ghostQuery(): Query<GhostAdvice> {
  const { selected: unit, gait, aim, facing, weapon } = useFocus.getState();
  if (!unit || (!aim && facing === null)) return null;
  return { about: [unit, gait, aim, facing, weapon], ask: () => consult().ghost({ unit, gait, aim, facing, weapon }) };
}

export const freshGhost = async (): Promise<GhostAdvice | null> => (await ghostQuery()?.ask()) ?? null;

/** The selected unit, where its ghost is if it has one, and the enemy that is pointed at. */
function duel() {
  const { selected, target, hovered, dragging } = useFocus.getState();
  const pose = useAdvice.getState().ghost?.pose ?? null;
  const unit = findUnit(shownBattle(), selected);
  const enemy = findUnit(shownBattle(), target ?? (dragging ? null : hovered));
  if (!unit || !enemy || !(pose || isFielded(unit)) || !isFielded(enemy) || !areEnemies(unit, enemy)) return null;
  return [unit.id, enemy.id, pose] as const;
}

type Topic = Exclude<keyof Advice, 'ready' | 'fieldLeft'>;

/** The most urgent first. */
const QUERIES: { [Name in Topic]: () => Query<NonNullable<Advice[Name]>> } = {
  ghost: ghostQuery,
  target() {
    const about = duel();
    return about && { about: [...about], ask: () => consult().target(...about) };
  },
  sight() {
    const about = useFocus.getState().eyeView ? duel() : null;
    return about && { about: [...about], ask: () => consult().sight(...about) };
  },
  unit() {
    const { selected } = useFocus.getState();
    return selected ? { about: [selected], ask: () => consult().unit(selected) } : null;
  },
  orders: () => (shownBattle().prompt?.kind === 'orders' ? { about: [], ask: () => consult().orders() } : null),
  reach() {
    const { selected, gait, layers } = useFocus.getState();
    if (!selected || gait === 'turn' || !layers.reach) return null;
    return { about: [selected, gait], ask: () => consult().reach(selected, gait) };
  },
};

/** Asks one question at a time on a topic, and only ever the latest, so that a drag builds no backlog. */
function watcher(topic: Topic, isWanted: () => boolean): () => void {
  let asked: unknown[] | null = null;
  let waiting = false;
  return function update() {
    const query = isWanted() ? QUERIES[topic]() : null;
    if (!query) {
      asked = null;
      if (useAdvice.getState()[topic]) useAdvice.setState({ [topic]: null });
      return;
    }
    const about = [shownBattle(), ...query.about];
    if (waiting || useStage.getState().behind || about.every((part, index) => part === asked?.[index])) return;
    [asked, waiting] = [about, true];
    void query
      .ask()
      .then((answer) => asked && useAdvice.setState({ [topic]: answer }))
      .finally(() => {
        waiting = false;
        update();
      });
  };
}

/** Keeps the advice in step with the battle and the focus. Returns the function that stops. */
export function keepAdvised(): () => void {
  let wanted = true;
  const watchers = (Object.keys(QUERIES) as Topic[]).map((topic) => watcher(topic, () => wanted));
  const update = () => watchers.forEach((watch) => watch());
  const stops = [useStage, useFocus, useAdvice].map((store) => store.subscribe(update));
  consult()
    .ready()
    .then(
      () => useAdvice.setState({ ready: true }),
      () => useAdvice.setState({ ready: 'The measuring tools could not be loaded. Reload the page to try again.' }),
    );
  update();
  return () => {
    wanted = false;
    stops.forEach((stop) => stop());
    update();
  };
}
