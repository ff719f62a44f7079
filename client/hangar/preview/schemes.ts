import type { Paint } from '#shared/formats/miniature';

const scheme = (main: string, second: string, trim: string, glow: string): Paint => ({ main, second, trim, glow });

export const SCHEMES: Record<string, Paint> = {
  Parade: scheme('#eeeee8', '#2a56b0', '#c8402f', '#ffe680'),
  Forest: scheme('#6f9a55', '#35522f', '#cdb67c', '#ff5c8a'),
  Desert: scheme('#cdb583', '#7a5a38', '#a8502e', '#66e6c8'),
  Crimson: scheme('#c4473d', '#5c2028', '#e3b93c', '#ff5c8a'),
  Navy: scheme('#4f8fd0', '#23407a', '#d9c15a', '#ff5c8a'),
  Midnight: scheme('#414b7c', '#23263a', '#d9a92f', '#ff5c5c'),
  Violet: scheme('#6a4f9c', '#393545', '#d1a23f', '#ff5c8a'),
  Prototype: scheme('#a9b0b8', '#3b4150', '#e8792b', '#6fe8ff'),
};
