import { SUIT_LIKE, type UnitType } from './unit-type';

const half = (figure: number) => Math.ceil(figure / 2);

export const sd: UnitType = {
  ...SUIT_LIKE,
  name: 'SD Unit',
  summary: 'Has half the figures of the full-sized suit, and makes an Aimed Shot that hits it roll again.',
  build: { shape: 'suit', height: 3, base: 80 },
  innate: ['small'],
  forcesReroll: ({ situation }) => situation.mode === 'aimed' && 'one',
  // r.sd
  adapt: ({ move, boost, integrity, armour }) => ({
    move: half(move),
    boost: boost && half(boost),
    integrity: half(integrity),
    armour: { ...armour, dice: half(armour.dice) },
  }),
};
