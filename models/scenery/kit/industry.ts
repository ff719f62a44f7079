import { shade, type Vec } from '../paint';
import { across, divide } from '../plan';
import { ring, type Turn } from '../sculpt';
import { flatRoof, lantern, roofFittings } from './flat-roof';
import { glazing, GLOOM, ledge, rollerDoor } from './openings';
import { eavesOf, raiseRoof, sheeting, skylights } from './pitched-roof';
import type { Model, Site } from './site';
import { band, LAYER, masonry, ribbing, wallsOf, weathered } from './walls';

const CONCRETE = '#a29d90';
const STEEL = '#9aa1a3';
const IRON = '#43484b';
const SAFETY_YELLOW = '#d1aa35';
const SHIPPING_LINES = ['#a84632', '#35648c', '#c8892f', '#47775a', '#b9b7ac', '#6d4a3c'] as const;

export const warehouse: Model = (site) => {
  const eaves = eavesOf(site);
  const cladding = site.chance.pick(['#6f8b9a', '#7f8d6e', '#b9ae90', '#9b6a52']);
  const roof = site.chance.pick(['#9aa0a0', '#7c8a8f', '#8c9483']);
  for (const wall of wallsOf(site)) {
    ribbing(wall, [0, 0, 0, wall.length, eaves], cladding);
    for (const bay of across(wall.length * 0.94, 2.6)) {
      glazing(wall, [bay.middle, eaves * 0.76, bay.length * 0.7, eaves * 0.11], STEEL, 0.35);
      if (wall.side !== 'end') rollerDoor(wall, [bay.middle, 0, bay.length * 0.58, eaves * 0.58], STEEL);
    }
  }
  band(site, 0, eaves * 0.18, CONCRETE, 0.04);
  for (const pitch of raiseRoof(site, cladding, STEEL)) {
    sheeting(pitch, roof);
    skylights(pitch, 2.2, 1.1, '#c5c8c2');
  }
};

/** Flues hug the back corners and stop just over the parapet, as they hide nothing by the rules. */
function flues({ sculpt, width, height, depth }: Site): void {
  const radius = Math.min(0.42, width / 10, depth / 10);
  for (const side of [-1, 1]) {
    const flue = sculpt.moved([side * (width / 2 - radius * 0.6), 0, radius * 0.6 - depth / 2]);
    for (const { from, to, index } of divide(0, height + 0.3, 0.6)) {
      // prettier-ignore
      flue.lathe(10, [[radius, from], [radius, to]], index % 2 ? '#d6d0c2' : '#a63e2e', GLOOM);
    }
  }
}

export const factory: Model = (site) => {
  const { width, height, depth, chance } = site;
  const brick = chance.pick(['#93604c', '#835646', '#a07c5c']);
  for (const wall of wallsOf(site)) {
    masonry(wall, height, brick, 0.75);
    for (const bay of across(wall.length, 1.8)) {
      const light = (y: number, share: number) =>
        glazing(wall, [bay.middle, height * y, bay.length * 0.6, height * share], '#8e9088', 0.28);
      light(0.72, 0.15);
      light(0.55, 0.15);
      if (wall.side !== 'end' && bay.index % 2)
        rollerDoor(wall, [bay.middle, 0, bay.length * 0.66, height * 0.36], '#5f7d84');
      else light(0.18, 0.2);
      if (bay.index > 0) ledge(wall, [bay.from, 0, 0.24, height - 0.1], 0.11, shade(brick, 0.85));
    }
  }
  band(site, 0, height * 0.08, CONCRETE, 0.04);
  band(site, height * 0.46, 0.12, CONCRETE);
  const deck = flatRoof(site, '#66686a', CONCRETE);
  for (const bay of across(width * 0.85, 2))
    lantern(deck.moved([bay.middle, 0, 0], 90), depth * 0.45, bay.length * 0.4);
  roofFittings(site, deck);
  flues(site);
};

export const fuelTank: Model = ({ sculpt, width, height, depth, chance }) => {
  const [shell, stripe] = [chance.pick(['#d4d1c4', '#c3c7c4', '#a9b098']), chance.pick(['#b0432f', '#38688c'])];
  const radius = width / 2;
  const hoops = (...profile: Turn[]) => profile.map((turn) => ring(32, turn, depth / width));
  const outwards = ([x, , z]: Vec): Vec => [x / width ** 2, 0, z / depth ** 2];
  const courses = divide(0, height, 0.7);
  for (const { from, to, index } of courses) {
    const paint = weathered(index === courses.length - 2 ? stripe : shell, chance);
    sculpt.loft(hoops([radius, from], [radius, to - 0.03]), paint, outwards);
    sculpt.loft(hoops([radius, to - 0.03], [radius, to]), shade(shell, 0.45), outwards);
  }
  sculpt.loft(hoops([radius + 0.1, 0], [radius + 0.1, 0.2], [radius, 0.2]), CONCRETE);
  const [rim, deck] = [height + 0.08, height - 3 * LAYER];
  sculpt.loft(
    hoops([radius + 0.04, deck], [radius + 0.04, rim], [radius * 0.97, rim], [radius * 0.97, deck]),
    SAFETY_YELLOW,
  );
  const [edge = []] = hoops([radius, deck]);
  edge.forEach((corner, index) => {
    const plate = shade(shell, (index % 4 < 2 ? 0.74 : 0.64) + chance.within(0.03));
    sculpt.face([edge.at(index - 1) ?? corner, corner, [0, height, 0]], plate);
  });
  // prettier-ignore
  sculpt.lathe(10, [[radius * 0.16, deck], [radius * 0.14, rim]], IRON, STEEL);
  // A stair winds a third of the way round.
  for (const step of divide(0, height, 0.16)) {
    const angle = (step.middle / height) * 2;
    const tread = sculpt.moved(
      [Math.sin(angle) * radius, step.from, (Math.cos(angle) * depth) / 2],
      (angle * 180) / Math.PI,
    );
    tread.box([0, 0, 0.04], [(width / height) * step.length * 1.2, 0.07, 0.3], IRON, SAFETY_YELLOW);
  }
};

export const containers: Model = ({ sculpt, width, height, depth, chance }) => {
  const tiers = divide(0, height, 0.9);
  const stacks = across(width, 3.2).flatMap((along) => across(depth, 1).map((beside) => ({ along, beside })));
  for (const { along, beside } of stacks) {
    for (const tier of tiers) {
      const colour = chance.pick(SHIPPING_LINES);
      const box = {
        sculpt: sculpt.moved([along.middle, tier.from, beside.middle]),
        width: along.length * 0.98,
        depth: beside.length * 0.95,
        chance,
      };
      for (const wall of wallsOf(box)) {
        wall.sculpt.panel([0, 0, 0, wall.length, tier.length], shade(colour, 0.5));
        ribbing(
          wall,
          [0, tier.length * 0.07, LAYER, wall.length * 0.94, tier.length * 0.86],
          colour,
          wall.side === 'end' ? 0.45 : 0.24,
        );
        if (wall.side !== 'end')
          wall.sculpt.panel(
            [wall.length * 0.27, tier.length * 0.5, 2 * LAYER, wall.length * 0.24, tier.length * 0.22],
            '#dcd8cb',
          );
      }
      if (tier.index < tiers.length - 1) continue;
      const lid = box.sculpt.moved([0, tier.length, box.depth / 2]).tilted(-90, 0);
      ribbing({ sculpt: lid, length: box.width, side: 'front', chance }, [0, 0, 0, box.width, box.depth], colour, 0.3);
    }
  }
};

/** A lighter, loaded to its sides. */
export const barge: Model = (site) => {
  const { sculpt, width, height, depth } = site;
  const freeboard = height * 0.36;
  sculpt.box([0, 0, 0], [width, freeboard, depth], '#2b3138', '#7a5a48');
  band(site, 0, freeboard * 0.3, '#8c3a2c', 0.02);
  band(site, freeboard * 0.86, freeboard * 0.14, '#d6d0c2', 0.06);
  for (const wall of wallsOf(site)) {
    for (const { middle } of across(wall.length, 1.2)) {
      // prettier-ignore
      wall.sculpt.moved([middle, freeboard * 0.55, 0]).tilted(90, 0).lathe(8, [[0.2, 0], [0.2, 0.12], [0.1, 0.12]], GLOOM, IRON);
    }
  }
  const hold = { width: width * 0.96, height: height - freeboard, depth: depth * 0.92 };
  containers({ ...site, ...hold, sculpt: sculpt.moved([0, freeboard, 0]) });
};
