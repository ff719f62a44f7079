import { shade } from '../paint';
import { across } from '../plan';
import { door, doorwayOf, glazing, homeWindow, roomsOf, shutters } from './openings';
import { chimney, eavesOf, raiseRoof, sheeting, skylights, tiles } from './pitched-roof';
import type { Model } from './site';
import { band, LAYER, plaster, ribbing, wallsOf, type Wall } from './walls';

export const PLASTERS = ['#dccba4', '#d6ae6c', '#c99a82', '#ddd6c4', '#a9bab0', '#b4bfca', '#c7b58f'] as const;
const TILES = ['#965a44', '#a06a4c', '#824e3e', '#5d6670', '#75594a'] as const;
const WOODWORK = ['#3f6a58', '#41608a', '#7c3b30', '#5e4630'] as const;
const TRIM = '#e9e3d2';
const FOOTING = '#7d776b';

export const house: Model = (site) => {
  const { chance, width } = site;
  const [colour, woodwork, roof] = [chance.pick(PLASTERS), chance.pick(WOODWORK), chance.pick(TILES)];
  for (const wall of wallsOf(site)) {
    plaster(wall, eavesOf(site), colour);
    for (const room of roomsOf(wall, eavesOf(site), 1.15, 0.34)) {
      if (room.isEntrance) door(wall, doorwayOf(room), woodwork, TRIM);
      else {
        shutters(wall, room.opening, woodwork);
        homeWindow(wall, room.opening, TRIM);
      }
    }
  }
  band(site, 0, 0.16, FOOTING, 0.04);
  for (const pitch of raiseRoof(site, colour, TRIM)) tiles(pitch, roof);
  chimney(site, width * chance.pick([-0.28, 0.28]));
};

/** A terrace: each home has its own paint, door and chimney, under one roof. */
export const townhouse: Model = (site) => {
  const { chance, width } = site;
  const eaves = eavesOf(site);
  const [ends, roof] = [chance.pick(PLASTERS), chance.pick(TILES)];
  const first = Math.floor(chance.between(0, PLASTERS.length));
  const homes = across(width, 2.4);
  const frontage = (wall: Wall, colour: string) => {
    plaster(wall, eaves, colour);
    for (const room of roomsOf(wall, eaves, wall.side === 'end' ? 1.3 : 0.75, wall.side === 'end' ? 0.3 : 0.48)) {
      if (room.isEntrance) door(wall, doorwayOf(room), chance.pick(WOODWORK), TRIM);
      else homeWindow(wall, room.opening, TRIM);
    }
  };
  for (const wall of wallsOf(site)) {
    if (wall.side === 'end') frontage(wall, ends);
    else {
      for (const { middle, length, index } of homes) {
        const sculpt = wall.sculpt.moved([wall.side === 'front' ? middle : -middle, 0, 0]);
        frontage({ ...wall, sculpt, length }, PLASTERS[(first + index * 2) % PLASTERS.length] ?? ends);
      }
    }
  }
  band(site, 0, 0.16, FOOTING, 0.04);
  band(site, eaves / 3, 0.06, TRIM);
  for (const pitch of raiseRoof(site, ends, TRIM)) {
    tiles(pitch, roof);
    skylights(pitch, 1.8, 0.4, shade(TRIM, 0.6));
  }
  for (const home of homes) chimney(site, home.middle + home.length * 0.25);
};

function barnDoors(wall: Wall, height: number, colour: string): void {
  const width = Math.min(1.8, wall.length / 2);
  door(wall, [0, 0, width, height], shade(colour, 0.7), TRIM);
  const brace = Math.hypot(width, height);
  for (const side of [-1, 1]) {
    const crossing = wall.sculpt
      .moved([0, height / 2, 0])
      .tilted(0, (side * Math.atan2(width, height) * 180) / Math.PI);
    crossing.panel([0, -brace / 2, 6 * LAYER, 0.08, brace], TRIM);
  }
}

export const barn: Model = (site) => {
  const eaves = eavesOf(site);
  const planks = site.chance.pick(['#94412f', '#7a6247', '#86503a']);
  const roof = site.chance.pick(['#8b9192', '#66786c', '#7d7468']);
  for (const wall of wallsOf(site)) {
    ribbing(wall, [0, 0, 0, wall.length, eaves], planks, 0.26);
    if (wall.side === 'end') glazing(wall, [0, eaves * 0.45, wall.length * 0.25, eaves * 0.2], TRIM);
    else barnDoors(wall, eaves * 0.7, planks);
  }
  band(site, 0, eaves * 0.16, FOOTING, 0.04);
  band(site, eaves - 0.08, 0.08, TRIM, 0.02);
  for (const pitch of raiseRoof(site, planks, TRIM)) sheeting(pitch, roof);
};
