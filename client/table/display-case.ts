import { createContext, use } from 'react';
import {
  type BufferGeometry,
  CylinderGeometry,
  GreaterDepth,
  type Material,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import {
  type Basing,
  buildBase,
  buildMiniature,
  buildTurret,
  buildWreck,
  type Condition,
  miniatureMaterial,
} from '#models/miniatures/miniature';
import { unique } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { Body } from '#shared/geometry/silhouette';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { bodyOf, forceOf, isFielded, miniatureOf, sheetOf } from '#shared/skirmish/units';
import { buildOwn, buildOwnWreck, type OwnMiniature, ownMaterials } from '../models/own-miniature';
import type { Sculpture } from '../models/sculpture';
import { INK, rimColour } from './palette';

/** What stands on the table for a unit. */
export interface Model {
  body: Omit<Body, 'pose'>;
  /** With its base, unless it flies. */
  figure: BufferGeometry;
  turret: BufferGeometry | null;
  flightBase: BufferGeometry | null;
  /** Of a player's own model, one for each group of the figure. */
  skins?: Material[];
}

function conditionOf(battle: Battle, unit: Unit): Condition {
  const { weapons, shield, type } = sheetOf(battle, unit);
  const left = weapons.filter(({ id }) => unit.ammunition[id] !== 'spent');
  return {
    held: left.find(({ id }) => id === unit.inHand)?.look ?? null,
    mounted: left.filter(({ mount }) => mount === 'mounted').map(({ look }) => look),
    shield: unit.shield > 0 ? shield : null,
    superDeformed: type === 'sd',
    landed: unit.altitude === 'landed',
    drones: miniatureOf(battle, unit).family === 'swarm' ? unit.integrity : 0,
  };
}

function basingOf(battle: Battle, unit: Unit): Basing {
  const { group } = sheetOf(battle, unit);
  const groups = unique(forceOf(battle, unit.seat).units.flatMap((id) => sheetOf(battle, { id }).group ?? []));
  return {
    rim: rimColour(unit.seat),
    side: unit.seat,
    ground: battle.terms.field.theatre === 'space' ? 'void' : 'earth',
    group: group === null ? 0 : groups.indexOf(group) + 1,
  };
}

const seeThrough = (color: string, emissive: string) =>
  new MeshLambertMaterial({ color, emissive, vertexColors: true, transparent: true, opacity: 0.78 });

/** A battle's miniatures. Units that look alike share one geometry, and all are freed together. */
export class DisplayCase {
  private readonly built = new Map<string, Model | null>();

  /** The stem of a flight stand, one inch long for a base of radius 1. */
  readonly rod = new CylinderGeometry(0.04, 0.06, 1, 10, 1, true).translate(0, 0.5, 0);

  readonly materials = {
    // Flagged transparent only so that it is drawn after the overlays that lie under it.
    painted: Object.assign(miniatureMaterial(), { transparent: true }),
    ghost: seeThrough('#ffffff', '#3d6578'),
    illegalGhost: seeThrough('#ff9a90', '#7a1410'),
    clear: new MeshLambertMaterial({ color: '#e4f4ff', emissive: '#5d7686', transparent: true, opacity: 0.5 }),
    hiddenParts: new MeshBasicMaterial({
      color: INK.bad,
      transparent: true,
      opacity: 0.4,
      depthFunc: GreaterDepth,
      depthWrite: false,
    }),
  };

  private shared(description: unknown[], build: () => Model | null): Model | null {
    const key = JSON.stringify(description);
    if (!this.built.has(key)) this.built.set(key, build());
    return this.built.get(key) ?? null;
  }

  private ownModelOf(battle: Battle, unit: Unit, body: Model['body'], own: OwnMiniature): Model | null {
    const [design, basing, flies] = [miniatureOf(battle, unit), basingOf(battle, unit), unit.altitude !== null];
    const wrecked = unit.status === 'destroyed';
    return this.shared([design, body, own.model, own.sculpture.geometry.id, wrecked || [basing, flies]], () => {
      const skins = ownMaterials(own.sculpture).map((skin) => Object.assign(skin, { transparent: true }));
      const common = { body, skins, turret: null, flightBase: null };
      if (wrecked) return buildWreck(design, body) && { ...common, figure: buildOwnWreck(own, design, body) };
      const base = buildBase(design, body, basing);
      return { ...common, figure: buildOwn(own, design, body, flies ? null : base), flightBase: flies ? base : null };
    });
  }

  /** Null for a unit that is not on the table, and has left no wreck on it. `sculpture` is its own model, once loaded. */
  modelOf(battle: Battle, unit: Unit, sculpture?: Sculpture): Model | null {
    if (!isFielded(unit) && unit.status !== 'destroyed') return null;
    const { radius, height, shape } = bodyOf(battle, unit);
    const [design, body] = [miniatureOf(battle, unit), { radius, height, shape }];
    const model = battle.terms.sheets[unit.id]?.model;
    if (sculpture && model) return this.ownModelOf(battle, unit, body, { sculpture, model });
    if (unit.status === 'destroyed') {
      return this.shared([design, body], () => {
        const figure = buildWreck(design, body);
        return figure && { body, figure, turret: null, flightBase: null };
      });
    }
    const [condition, basing, flies] = [conditionOf(battle, unit), basingOf(battle, unit), unit.altitude !== null];
    return this.shared([design, body, condition, basing, flies], () => {
      const [figure, base] = [buildMiniature(design, body, condition), buildBase(design, body, basing)];
      const turret = buildTurret(design, body);
      return flies
        ? { body, figure, turret, flightBase: base }
        : { body, figure: mergeGeometries([figure, base]), turret, flightBase: null };
    });
  }

  dispose(): void {
    const built = [...this.built.values()].flatMap((model) => [
      model?.figure,
      model?.flightBase,
      ...(model?.skins ?? []),
    ]);
    for (const resource of [...built, this.rod, ...Object.values(this.materials)]) resource?.dispose();
  }
}

export const DisplayCaseContext = createContext<DisplayCase | null>(null);

export const useDisplayCase = (): DisplayCase => present(use(DisplayCaseContext), 'the display case');
