import { Group, Mesh, type PlaneGeometry, Quaternion, Vector3 } from 'three';
import { cardGeometry, CardMaterial, GLOWS } from './card-material';
import type { FaceTextures } from './face-textures';
import type { Flight } from './flights';
import type { Face } from './spread';

const LONG_AXIS = new Vector3(0, 1, 0);
/** Away from the key light. */
const SHADOW_WAY = new Vector3(-0.55, 0, 0.8);

const [turning, shift] = [new Quaternion(), new Vector3()];

/** A pool of meshes, of which each frame uses one for every card that can be seen. */
export class CardMeshes {
  readonly group = new Group();
  private readonly geometry = cardGeometry();
  private readonly pool: Mesh<PlaneGeometry, CardMaterial>[] = [];

  private meshAt(place: number) {
    const mesh = (this.pool[place] ??= new Mesh(this.geometry, new CardMaterial()));
    if (!mesh.parent) this.group.add(mesh);
    return mesh;
  }

  draw(flights: Flight[], textures: FaceTextures, back: Face, pixelRatio: number): void {
    this.pool.forEach((mesh) => (mesh.visible = false));
    flights.forEach(({ card, face, now, layer, trip }, place) => {
      if (!now) return;
      const mesh = Object.assign(this.meshAt(place), { visible: true, renderOrder: layer });
      mesh.position.copy(now.position);
      mesh.quaternion.copy(now.rotation).multiply(turning.setFromAxisAngle(LONG_AXIS, now.flip * Math.PI));
      mesh.scale.setScalar(now.size);

      const { uniforms } = mesh.material;
      // A face that is about to turn up is asked for early.
      const front = face && (trip || now.flip < 1) ? textures.of(face) : null;
      uniforms.picture.value = face && now.flip < 0.5 ? front : textures.of(back);
      uniforms.painted.value = uniforms.picture.value !== null;
      const glow = card.glow && GLOWS[card.glow];
      uniforms.rim.value.fromArray(glow?.rim ?? [0, 0, 0, 0]);
      uniforms.dashed.value = Boolean(glow?.dashed);
      uniforms.pixelRatio.value = pixelRatio;

      const lift = card.pose.held && !trip ? 0.12 : Math.min(1, Math.max(0, now.position.y - (card.rest.y ?? 0)));
      shift.copy(SHADOW_WAY).applyQuaternion(turning.copy(mesh.quaternion).invert());
      uniforms.shadowShift.value.set(shift.x, shift.y).multiplyScalar(0.025 + lift * 0.2);
      uniforms.shade.value.set(0.045 + lift * 0.16, 0.62 - lift * 0.25, card.dim ? 0.68 : 1);
    });
  }

  dispose(): void {
    this.geometry.dispose();
    for (const { material } of this.pool) material.dispose();
  }
}
