import { Chance } from '#models/scenery/chance';

const channels = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const byte = (value: number) => Math.round(value).toString(16).padStart(2, '0');

/** Colours are #rrggbb throughout. */
export function mix(from: string, to: string, share: number): string {
  const ends = channels(to);
  return `#${channels(from)
    .map((start, index) => byte(start + (ends[index]! - start) * share))
    .join('')}`;
}

export const darker = (colour: string, share: number): string => mix(colour, '#06080d', share);
export const lighter = (colour: string, share: number): string => mix(colour, '#ffffff', share);
export const faded = (colour: string, opacity: number): string => colour + byte(opacity * 255);

function ofHue(degrees: number): string {
  const channel = (offset: number) => {
    const sector = (offset + degrees / 30) % 12;
    return byte(255 * (0.6 - 0.24 * Math.max(-1, Math.min(sector - 3, 9 - sector, 1))));
  };
  return `#${channel(0)}${channel(8)}${channel(4)}`;
}

/** Always the same for a name, and light enough to carry dark text. */
export const colourFor = (name: string): string => ofHue(new Chance(name).between(0, 360));
