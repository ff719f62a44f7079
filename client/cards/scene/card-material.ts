import { DoubleSide, PlaneGeometry, ShaderMaterial, type Texture, Vector2, Vector3, Vector4 } from 'three';
import type { Glow } from '../focus';
import { CARD } from './spread';

/** Round a card, for its shadow and its glow. */
const MARGIN = 0.42;

export const cardGeometry = (): PlaneGeometry => new PlaneGeometry(1 + 2 * MARGIN, CARD.height + 2 * MARGIN);

/** Its colour, and the width of its outline in pixels. Only a target's outline is broken. */
export const GLOWS: Record<Glow, { rim: [red: number, green: number, blue: number, width: number]; dashed?: true }> = {
  playable: { rim: [0.45, 0.95, 0.65, 2.5] },
  pickable: { rim: [0.45, 0.95, 0.65, 2.5] },
  target: { rim: [1, 0.79, 0.3, 4], dashed: true },
  picked: { rim: [1, 0.79, 0.3, 4.5] },
  selected: { rim: [1, 1, 1, 4] },
};

const vertexShader = /* glsl */ `
  varying vec2 vAt;
  varying vec3 vWorld;
  varying vec3 vNormal;

  void main() {
    vAt = position.xy;
    vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
    vNormal = normalize(mat3(modelMatrix) * normal);
    gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  }
`;

// It works in the screen's own colours, so that a face looks the same here as in the panels.
const fragmentShader = /* glsl */ `
  uniform sampler2D picture;
  uniform bool painted;
  uniform vec4 rim;
  uniform bool dashed;
  uniform vec2 shadowShift;
  uniform vec3 shade;
  uniform float pixelRatio;
  varying vec2 vAt;
  varying vec3 vWorld;
  varying vec3 vNormal;

  const vec2 HALF = vec2(0.5, ${(CARD.height / 2).toFixed(4)});
  const float CORNER = 0.05;
  const vec3 LAMP = vec3(3.0, 16.0, -9.0);

  float outside(vec2 at) {
    vec2 beyond = abs(at) - HALF + CORNER;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - CORNER;
  }

  vec4 over(vec4 under, vec3 colour, float alpha) {
    return vec4(colour * alpha, alpha) + under * (1.0 - alpha);
  }

  void main() {
    float blur = shade.x, darkness = shade.y, brightness = shade.z;
    float edge = outside(vAt);
    float pixel = length(vec2(dFdx(vAt.y), dFdy(vAt.y)));
    vec2 uv = vAt / HALF * vec2(gl_FrontFacing ? 0.5 : -0.5, 0.5) + 0.5;
    vec3 ink = painted ? texture2D(picture, uv, -0.6).rgb : vec3(0.13, 0.16, 0.2);

    vec3 normal = gl_FrontFacing ? vNormal : -vNormal;
    vec3 toLamp = normalize(LAMP - vWorld);
    float gloss = pow(max(dot(normal, normalize(toLamp + normalize(cameraPosition - vWorld))), 0.0), 70.0);
    ink = ink * brightness * (0.85 + 0.17 * max(dot(normal, toLamp), 0.0)) + 0.04 * gloss;
    ink = mix(ink, vec3(0.72, 0.74, 0.78), 0.4 * smoothstep(-1.6 * pixel * pixelRatio, 0.0, edge));

    vec4 colour = vec4(0.0, 0.0, 0.0, darkness * (1.0 - smoothstep(-blur, blur, outside(vAt - shadowShift))));
    if (rim.a > 0.0) {
      float width = rim.a * pixel * pixelRatio;
      float dash = dashed ? step(0.4, fract((vAt.x + vAt.y) * 5.0)) : 1.0;
      colour = over(colour, rim.rgb, 0.5 * pow(1.0 - smoothstep(0.0, width + 0.11, edge), 2.0));
      colour = over(colour, rim.rgb * dash, clamp((width - edge) / pixel + 0.5, 0.0, 1.0));
    }
    gl_FragColor = over(colour, ink, clamp(0.5 - edge / pixel, 0.0, 1.0));
  }
`;

/** A card with its rounded edge, its shadow and its glow, in one draw call. Cards are drawn in order, without depth. */
export class CardMaterial extends ShaderMaterial {
  override uniforms = {
    picture: { value: null as Texture | null },
    painted: { value: false },
    rim: { value: new Vector4() },
    dashed: { value: false },
    shadowShift: { value: new Vector2() },
    /** The shadow's blur and darkness, and the card's own brightness. */
    shade: { value: new Vector3() },
    pixelRatio: { value: 1 },
  };

  constructor() {
    super({
      vertexShader,
      fragmentShader,
      side: DoubleSide,
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
    });
  }
}
