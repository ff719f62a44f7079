import { NOISE } from '../noise';
import { Backdrop } from './backdrop';

const fragmentShader = /* glsl */ `
  varying vec3 vWay;
  const vec3 HAZE = vec3(0.13, 0.17, 0.22);
  const float PANEL = 1.0472;
  ${NOISE}

  vec3 farmland(vec2 at) {
    float plot = hash(vec3(floor(at * vec2(48.0, 70.0)), 1.0));
    vec3 field = mix(vec3(0.1, 0.17, 0.1), vec3(0.22, 0.22, 0.13), plot);
    float wild = mottle(vec3(at * 7.0, 2.0));
    vec3 town = vec3(0.16 + 0.1 * hash(vec3(floor(at * 260.0), 3.0)));
    return mix(mix(field, town, step(0.62, wild)), vec3(0.07, 0.15, 0.22), step(wild, 0.33));
  }

  vec3 window(vec2 at) {
    vec2 pane = abs(fract(at * vec2(14.0, 22.92)) - 0.5);
    return mix(vec3(0.04, 0.07, 0.13), vec3(0.17, 0.2, 0.25), smoothstep(0.45, 0.48, max(pane.x, pane.y)));
  }

  void main() {
    vec3 way = normalize(vWay);
    float far = 1.0 / max(length(way.xy), 0.001);
    vec2 at = vec2(way.z * far, atan(way.x, -way.y) + PANEL / 2.0);
    vec3 wall = mod(floor(at.y / PANEL), 2.0) < 0.5 ? farmland(at) : window(at);
    gl_FragColor = vec4(mix(wall, HAZE, 1.0 - exp(-far * 0.45)), 1.0);
  }
`;

/** The inside of a colony, seen from its axis: three strips of land between three long windows. */
export const Colony = () => <Backdrop fragmentShader={fragmentShader} />;
