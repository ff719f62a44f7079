import { Color, InstancedBufferAttribute, InstancedBufferGeometry, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { ORDER } from '../palette';
import type { Spark } from './spark';

const MOST_SPARKS = 2000;

const vertexShader = /* glsl */ `
  attribute vec4 place;
  attribute vec4 paint;
  varying vec2 vFromMiddle;
  varying vec4 vPaint;
  void main() {
    vFromMiddle = position.xy * 2.0;
    vPaint = paint;
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(place.xyz, 1.0) + vec4(position.xy * place.w, 0.0, 0.0));
  }
`;

const fragmentShader = /* glsl */ `
  varying vec2 vFromMiddle;
  varying vec4 vPaint;
  void main() {
    float fall = max(0.0, 1.0 - dot(vFromMiddle, vFromMiddle));
    gl_FragColor = vPaint * fall * fall;
  }
`;

const attribute = () => new InstancedBufferAttribute(new Float32Array(MOST_SPARKS * 4), 4);

/** Every effect in one draw call. With premultiplied alpha, light and smoke can share one blend mode. */
export class SparkCloud extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private readonly place = attribute();
  private readonly paint = attribute();
  private readonly colour = new Color();

  constructor() {
    const look = { vertexShader, fragmentShader, transparent: true, premultipliedAlpha: true, depthWrite: false };
    super(new InstancedBufferGeometry(), new ShaderMaterial(look));
    const square = new PlaneGeometry();
    this.geometry.setIndex(square.index).setAttribute('position', square.getAttribute('position'));
    this.geometry.setAttribute('place', this.place).setAttribute('paint', this.paint);
    this.frustumCulled = false;
    this.renderOrder = ORDER.effects;
  }

  show(sparks: Spark[], scale: number): void {
    sparks.slice(0, MOST_SPARKS).forEach(({ at, size, colour, opacity, glow }, index) => {
      const { r, g, b } = this.colour.set(colour).convertLinearToSRGB().multiplyScalar(opacity);
      this.place.setXYZW(index, at.x, at.y, at.z, size * scale);
      this.paint.setXYZW(index, r, g, b, opacity * (1 - glow * 0.7));
    });
    this.geometry.instanceCount = Math.min(MOST_SPARKS, sparks.length);
    this.visible = this.place.needsUpdate = this.paint.needsUpdate = sparks.length > 0;
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
