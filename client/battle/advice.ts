import { create } from 'zustand';
import type { Pace } from '#shared/skirmish/movement/move-plan';
import { unitsAskedFor } from '#shared/skirmish/prompts';
import type { UnitId } from '#shared/skirmish/terms';
import { isPieceId } from '#shared/skirmish/terrain/structures';
import { areEnemies, canTakeAim, findUnit, inSpace, isFielded, unitOf } from '#shared/skirmish/units';
import type { Hold } from './advisor/arrival';
import type { ComingDrift } from './advisor/coming-drifts';
import { consult, loadAdvisor } from './advisor/consult';
import type { GhostAdvice } from './advisor/ghost';
import type { OrderAdvice } from './advisor/orders';
import type { Reach } from './advisor/reach';
import type { SightAdvice } from './advisor/sight';
import type { Posture } from './advisor/supposing';
import { structuresInSight, type TargetAdvice } from './advisor/target';
import type { UnitAdvice } from './advisor/unit';
import { isPace, useFocus } from './focus';
import { shownBattle, useStage } from './stage';

/** What the rules say about the player's focus, as worked out by the advisor. */
interface Advice {
  unit: UnitAdvice | null;
  ghost: GhostAdvice | null;
  target: TargetAdvice | null;
  sight: SightAdvice | null;
  reach: Reach | null;
  orders: OrderAdvice[] | null;
  holds: Hold[] | null;
  structures: ReturnType<typeof structuresInSight> | null;
  drifts: ComingDrift[] | null;
  /** How many spots of the sight field are still to be worked out. */
  fieldLeft: number | null;
  tools: 'loading' | 'failing' | 'ready';
}

const NO_ADVICE: Advice = {
  unit: null,
  ghost: null,
  target: null,
  sight: null,
  reach: null,
  orders: null,
  holds: null,
  structures: null,
  drifts: null,
  fieldLeft: null,
  tools: 'loading',
};

export const useAdvice = create<Advice>(() => NO_ADVICE);

const RETRY_MS = 3000;

/** A question for the advisor. Null when there is nothing to ask. */
type Query<T> = {
  /** Whom it is about. An answer about anyone else is never shown. */
  subject: string;
  /** What else the answer depends on. While only these change, the last answer stands until the next comes. */
  details: unknown[];
  ask(): Promise<T | null>;
} | null;

function ghostQuery(): Query<GhostAdvice> {
  const { selected: unit, mode, aim, facing, weapon, placing, altitude, drift } = useFocus.getState();
  if (!unit || (!aim && facing === null)) return null;
  const request = { unit, mode, aim, facing, weapon, placing, altitude, drift };
  return { subject: unit, details: Object.values(request), ask: () => consult().ghost(request) };
}

/** The selected unit, its ghost if it has one, and the enemy or the piece that is pointed at. */
function duel() {
  const { selected, target, hovered, dragging, mode } = useFocus.getState();
  const [battle, { ghost }] = [shownBattle(), useAdvice.getState()];
  const [unit, pointed] = [findUnit(battle, selected), target ?? (dragging ? null : hovered)];
  if (!unit || !pointed || !(ghost || canTakeAim(battle, unit)) || mode === 'bomb-run') return null;
  const other = unitOf(battle, pointed);
  return isFielded(other) && (isPieceId(pointed) || areEnemies(battle, unit, other))
    ? ([unit.id, pointed, ghost] as const)
    : null;
}

function duelQuery<T>(ask: (unit: UnitId, enemy: UnitId, ghost: Posture | null) => Promise<T>): Query<T> {
  const about = duel();
  return about && { subject: `${about[0]} ${about[1]}`, details: [about[2]], ask: () => ask(...about) };
}

function paceToOutline(): Pace | 'drift' | null {
  const { selected, mode, layers, placing } = useFocus.getState();
  const { prompt, grant } = shownBattle();
  if (placing || (grant?.unit === selected && grant.allows === 'shoot')) return null;
  if (unitsAskedFor(prompt).includes(selected ?? '')) return prompt?.kind === 'drift' ? 'drift' : null;
  return layers.reach && isPace(mode) ? mode : null;
}

type Topic = Exclude<keyof Advice, 'tools' | 'fieldLeft'>;

/** The most urgent first. */
const QUERIES: { [Name in Topic]: () => Query<NonNullable<Advice[Name]>> } = {
  ghost: ghostQuery,
  target: () => duelQuery((...about) => consult().target(...about)),
  sight() {
    const { eyeView, mode } = useFocus.getState();
    return eyeView && mode !== 'terrain' ? duelQuery((...about) => consult().sight(...about)) : null;
  },
  unit() {
    const { selected } = useFocus.getState();
    return selected ? { subject: selected, details: [], ask: () => consult().unit(selected) } : null;
  },
  orders() {
    const { prompt } = shownBattle();
    return prompt?.kind === 'orders' ? { subject: `${prompt.seat}`, details: [], ask: () => consult().orders() } : null;
  },
  holds() {
    const { prompt } = shownBattle();
    return prompt?.kind === 'deploy'
      ? { subject: `${prompt.seat} ${prompt.units}`, details: [], ask: () => consult().holds() }
      : null;
  },
  structures() {
    const { selected, mode } = useFocus.getState();
    return selected && mode === 'terrain'
      ? { subject: selected, details: [], ask: () => consult().structures(selected) }
      : null;
  },
  drifts: () => (inSpace(shownBattle()) ? { subject: 'all', details: [], ask: () => consult().drifts() } : null),
  reach() {
    const { selected } = useFocus.getState();
    const pace = paceToOutline();
    return selected && pace
      ? { subject: `${selected} ${pace}`, details: [], ask: () => consult().reach(selected, pace) }
      : null;
  },
};

const inputsOf = (query: Query<unknown>) => (query ? [shownBattle(), query.subject, ...query.details] : []);

const areSame = (a: unknown[], b: unknown[]) => a.length === b.length && a.every((part, index) => part === b[index]);

/**
 * Advice to act on, since what is shown may lag the pointer.
 * Null if the battle or the player's mind has changed while it was being worked out.
 */
export async function freshAdvice<Name extends Topic>(topic: Name): Promise<NonNullable<Advice[Name]> | null> {
  const query = QUERIES[topic]();
  const inputs = inputsOf(query);
  const answer = await loadAdvisor().then(query?.ask ?? (() => null), () => null);
  return areSame(inputs, inputsOf(QUERIES[topic]())) ? answer : null;
}

/** Asks one question at a time on a topic, and only ever the latest, so that a drag builds no backlog. */
function watcher(topic: Topic, isWanted: () => boolean): () => void {
  let subject: string | undefined;
  let asked: unknown[] = [];
  let waiting = false;
  return function update() {
    const query = isWanted() ? QUERIES[topic]() : null;
    if (query?.subject !== subject) {
      [subject, asked] = [query?.subject, []];
      if (useAdvice.getState()[topic]) useAdvice.setState({ [topic]: null });
    }
    if (!query || waiting || areSame(inputsOf(query), asked)) return;
    [asked, waiting] = [inputsOf(query), true];
    void query
      .ask()
      .then((answer) => subject === query.subject && useAdvice.setState({ [topic]: answer }))
      .finally(() => {
        waiting = false;
        update();
      });
  };
}

/** Keeps the advice in step with the battle and the focus. Returns the function that stops. */
export function keepAdvised(): () => void {
  let wanted = true;
  const isWanted = () => wanted && useAdvice.getState().tools === 'ready';
  const watchers = (Object.keys(QUERIES) as Topic[]).map((topic) => watcher(topic, isWanted));
  const update = () => watchers.forEach((watch) => watch());
  const stops = [useStage, useFocus, useAdvice].map((store) => store.subscribe(update));

  function load() {
    loadAdvisor().then(
      () => useAdvice.setState({ tools: 'ready' }),
      () => {
        useAdvice.setState({ tools: 'failing' });
        setTimeout(() => wanted && load(), RETRY_MS);
      },
    );
  }
  load();
  return () => {
    wanted = false;
    stops.forEach((stop) => stop());
    update();
  };
}
