import { createContext, use } from 'react';
import { GreaterDepth, MeshBasicMaterial, MeshLambertMaterial, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { buildBase, buildMiniature, buildWreck, miniatureMaterial, type Loadout } from '#models/miniatures/miniature';
import { present } from '#shared/engine/present';
import type { Unit } from '#shared/skirmish/battle';
import { baseRadius, suitHeight } from '#shared/skirmish/scale';
import type { Sheet, Terms } from '#shared/skirmish/terms';
import { INK, rimColour } from './palette';

/** The size that the kit builds at. */
const KIT = { height: 5, radius: 60 / 25.4 };

function loadoutOf({ weapons, shield }: Sheet, unit: Unit): Loadout {
  const held = weapons.find(({ id }) => id === unit.inHand && unit.ammunition[id] !== 'spent');
  const mounted = weapons.filter(({ mount }) => mount === 'mounted').map(({ look }) => look);
  return { held: held?.look ?? null, mounted, shield: unit.shield > 0 ? shield : null };
}

const seeThrough = (color: string, emissive: string) =>
  new MeshLambertMaterial({ color, emissive, vertexColors: true, transparent: true, opacity: 0.78 });

/** A battle's miniatures. Units that look alike share one geometry, and all are freed together. */
export class DisplayCase {
  private readonly built = new Map<string, BufferGeometry>();

  readonly materials = {
    // Flagged transparent only so that it is drawn after the overlays that lie under it.
    painted: Object.assign(miniatureMaterial(), { transparent: true }),
    ghost: seeThrough('#ffffff', '#3d6578'),
    illegalGhost: seeThrough('#ff9a90', '#7a1410'),
    hiddenParts: new MeshBasicMaterial({
      color: INK.bad,
      transparent: true,
      opacity: 0.4,
      depthFunc: GreaterDepth,
      depthWrite: false,
    }),
  };

  constructor(private readonly terms: Terms) {}

  private shared(description: unknown[], build: () => BufferGeometry): BufferGeometry {
    const key = JSON.stringify(description);
    const geometry = this.built.get(key) ?? build();
    this.built.set(key, geometry);
    return geometry;
  }

  geometryOf(unit: Unit): BufferGeometry {
    const sheet = present(this.terms.sheets[unit.id], 'a sheet');
    const [tall, wide] = [suitHeight(this.terms) / KIT.height, baseRadius(this.terms) / KIT.radius];
    if (unit.status === 'destroyed') {
      return this.shared([sheet.miniature], () => buildWreck(sheet.miniature).scale(tall, tall, tall));
    }
    const loadout = loadoutOf(sheet, unit);
    return this.shared([sheet.miniature, loadout, unit.seat], () =>
      mergeGeometries([
        buildMiniature(sheet.miniature, loadout).scale(tall, tall, tall),
        buildBase(rimColour(unit.seat), unit.seat).scale(wide, tall, wide),
      ]),
    );
  }

  dispose(): void {
    for (const resource of [...this.built.values(), ...Object.values(this.materials)]) resource.dispose();
  }
}

export const DisplayCaseContext = createContext<DisplayCase | null>(null);

export const useDisplayCase = (): DisplayCase => present(use(DisplayCaseContext), 'the display case');
