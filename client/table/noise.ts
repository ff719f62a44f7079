/** Steady noise from 0 to 1, for shaders. */
export const NOISE = /* glsl */ `
  float hash(vec3 cell) {
    vec3 mixed = fract(cell * 0.1031);
    mixed += dot(mixed, mixed.zyx + 31.32);
    return fract((mixed.x + mixed.y) * mixed.z);
  }

  float noise(vec3 at) {
    vec3 cell = floor(at);
    vec3 share = smoothstep(0.0, 1.0, fract(at));
    vec2 next = vec2(0.0, 1.0);
    vec4 near = vec4(hash(cell), hash(cell + next.yxx), hash(cell + next.xyx), hash(cell + next.yyx));
    vec4 far = vec4(hash(cell + next.xxy), hash(cell + next.yxy), hash(cell + next.xyy), hash(cell + next.yyy));
    vec4 face = mix(near, far, share.z);
    vec2 edge = mix(face.xy, face.zw, share.y);
    return mix(edge.x, edge.y, share.x);
  }

  float mottle(vec3 at) {
    return 0.55 * noise(at) + 0.3 * noise(at * 2.3 + 17.0) + 0.15 * noise(at * 5.1 + 31.0);
  }
`;
