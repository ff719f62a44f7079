import { useMemo } from 'react';
import { Vector3 } from 'three';
import type { Point } from '#shared/geometry/measure';
import { NOISE } from '../noise';
import { Backdrop } from './backdrop';

const fragmentShader = /* glsl */ `
  uniform float girth;
  uniform vec3 planet;
  varying vec3 vWay;
  const vec3 AIR = vec3(0.42, 0.68, 1.0);
  ${NOISE}

  vec3 stars(vec3 way) {
    vec3 cell = floor(way * 150.0);
    float luck = hash(cell);
    vec3 star = normalize(cell + 0.3 + 0.4 * fract(luck * vec3(97.0, 331.0, 773.0)));
    float size = 0.0004 + 0.0007 * pow(luck, 14.0);
    vec3 tint = mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.88, 0.72), fract(luck * 53.0));
    return tint * luck * luck * (1.0 - smoothstep(0.0, size, distance(way, star)));
  }

  vec3 globe(vec3 up) {
    float grain = mottle(up * 110.0);
    float land = 0.72 * mottle(up * 13.0 + 3.0) + 0.28 * grain;
    vec3 soil = mix(vec3(0.2, 0.33, 0.18), vec3(0.55, 0.47, 0.3), smoothstep(0.56, 0.68, land));
    vec3 ground = mix(vec3(0.04, 0.16, 0.38), soil, smoothstep(0.55, 0.556, land));
    float cloud = smoothstep(0.5, 0.68, 0.7 * mottle(up * vec3(22.0, 40.0, 22.0) + land * 6.0) + 0.3 * grain);
    return mix(ground, vec3(0.9), cloud * 0.85) * (0.08 + 0.8 * sqrt(max(0.0, dot(up, -planet))));
  }

  void main() {
    vec3 way = normalize(vWay);
    float along = dot(way, planet);
    float aside = along > 0.0 ? sqrt(1.0 - along * along) : 1.0;
    vec3 colour;
    if (aside < girth) {
      colour = globe((way * (along - sqrt(girth * girth - aside * aside)) - planet) / girth);
    } else {
      float dust = noise(way * 4.0) * noise(way * 11.0 + 5.0);
      colour = vec3(0.012, 0.016, 0.035) + vec3(0.1, 0.07, 0.19) * dust + stars(way);
    }
    float glow = exp(-abs(aside - girth) * (aside < girth ? 70.0 : 170.0));
    gl_FragColor = vec4(mix(colour, AIR, glow * 0.9), 1.0);
  }
`;

/** Stars and a planet, infinitely far off. The planet lies low beyond one edge, where either player sees its limb. */
export function Sky({ planetward, inLowOrbit }: { planetward: Point; inLowOrbit: boolean }) {
  const uniforms = useMemo(
    () => ({
      girth: { value: inLowOrbit ? 0.79 : 0.73 },
      planet: { value: new Vector3(planetward.x, -0.75, planetward.z).normalize() },
    }),
    [planetward, inLowOrbit],
  );
  return <Backdrop key={String(inLowOrbit)} {...{ uniforms, fragmentShader }} />;
}
