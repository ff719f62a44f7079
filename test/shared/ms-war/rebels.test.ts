import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { boost, duel, event, FILLER, ms, place, SCOUT, WRECK, you } from '../../support/card-table';

const [LEO, ARIES, TAURUS] = [ms('Leo', 2), ms('Aries', 3), ms('Taurus', 4)];
const HERO = ms('Hero', 5, { keywords: ['unique'] });

const fourthPoint = (supply, experience = 3) =>
  duel({ dock: [TAURUS], experience, supply }, { dock: [ms('Prey', 1)] })
    .attack('Taurus')
    .pick('Prey')
    .pass(2);

/** Seat 1's turn has just begun. */
const uprising = (side, other = {}) => duel(other, { experience: 4, ...side }, 'strategic').pass(5);

describe('the rising', () => {
  const supply = [FILLER, ms('Deep', 1), LEO, SCOUT, HERO, FILLER, ARIES];

  it('mswar.rebel-trigger: the fourth point reveals the top 5 cards, once', () => {
    const revealed = (experience) =>
      fourthPoint(supply, experience)
        .events.find(({ type }) => type === 'revealed')
        ?.cards.map(({ card }) => card);

    expect([2, 3, 4].map(revealed)).toEqual([undefined, ['Aries', 'Filler', 'Hero', 'Scout', 'Leo'], undefined]);
  });

  it('mswar.rebel-trigger: a fourth point in the middle of an attack waits for its end', () => {
    const medal = event('Medal', [{ do: 'experience', player: 'you', amount: 1 }]);
    const table = duel({ dock: [TAURUS], hand: [medal], experience: 3, supply }).attack('Taurus');
    const types = table
      .play('Medal')
      .pass(2)
      .events.map(({ type }) => type);

    expect(types.filter((type) => type === 'damage' || type === 'revealed')).toEqual(['damage', 'revealed']);
  });

  it('mswar.rebel-recruit, mswar.kw-unique: each M.S. among them that is not Unique turns rebel, and the rest stay', () => {
    const table = fourthPoint(supply);

    expect([table.names(0, 'rebels'), table.names(0, 'supply')]).toEqual([
      ['Aries', 'Leo'],
      ['Filler', 'Deep', 'Scout', 'Hero', 'Filler'],
    ]);
  });

  it('mswar.zone-rebels: it holds at most 5, face up, and may take the last card', () => {
    const rebels = fourthPoint(range(7).map(() => LEO)).view(1).sides[0].zones.rebels;

    expect(rebels.map(({ card }) => card)).toEqual(range(5).map(() => 'Leo'));
    expect(fourthPoint([LEO, LEO]).state.result.winners).toEqual([1]);
  });
});

describe('a rebel battle', () => {
  it('mswar.rebel-attack: each attacks its owner’s Supply Base in turn, with its printed points and no text', () => {
    const raider = ms('Raider', 1, { abilities: [{ when: 'attacks', effects: [you('draw')] }] });
    const table = uprising({
      rebels: [ARIES, raider],
      battlefield: [place('Fort', [{ when: 'always', on: {}, clash: 1 }])],
    });

    expect([table.pass(2).count(1, 'supply'), table.pass(2).count(1, 'dry-dock')]).toEqual([17, 4]);
    expect([table.count(1, 'hand'), table.count(1, 'rebels')]).toEqual([1, 2]);
  });

  it('mswar.rebel-defend: an M.S. that has just come back may defend, and then cannot attack', () => {
    const table = uprising({ rebels: [LEO], front: [ARIES] })
      .pick('Aries')
      .pass(2);

    expect(table.count(1, 'supply')).toBe(19);
    expect(() => table.until('attack').attack('Aries')).toThrow('Only an M.S. on the M.S. Dock');
  });

  it('mswar.rebel-destroyed: a beaten rebel goes to its owner’s Dry Dock', () => {
    const table = uprising({ rebels: [LEO], dock: [ARIES] })
      .pick('Aries')
      .pass(2);

    expect([table.names(1, 'rebels'), table.names(1, 'dry-dock')]).toEqual([[], ['Leo']]);
  });

  it('mswar.rebel-no-experience: nobody scores, whoever wins', () => {
    for (const rebel of [LEO, TAURUS])
      expect(
        uprising({ rebels: [rebel], dock: [ARIES] })
          .pick('Aries')
          .pass(2).experience,
      ).toEqual([0, 4]);
  });

  it('mswar.rebel-own-window: its owner can reach a rebel only while it attacks', () => {
    const table = uprising({ rebels: [ARIES], hand: [boost(-2), WRECK] })
      .play('Boost', 'Aries')
      .pass(2);

    expect(table.count(1, 'dry-dock')).toBe(2);
    expect(() => table.until('strategy').play('Wreck', 'Aries')).toThrow('no legal target');
  });

  it('mswar.rebel-opponent: the opponent needs a card that mentions the Rebel Forces', () => {
    const arm = event('Arm', [{ do: 'clash', on: 'target', amount: 2 }], { target: { in: 'rebels' } });
    const table = uprising({ rebels: [ARIES] }, { hand: [SCOUT, arm] }).pass();

    expect(() => table.play('Scout')).toThrow('mention the Rebel Forces');
    expect(table.play('Arm', 'Aries').pass(2).count(1, 'dry-dock')).toBe(5);
    expect(() => duel({ hand: [WRECK] }, { rebels: [ARIES] }).play('Wreck', 'Aries')).toThrow('no legal target');
  });

  it('mswar.rebel-then-draw: the draw comes after the attacks', () => {
    const table = uprising({ rebels: [LEO], supply: [FILLER, ARIES, FILLER, FILLER] });

    expect([table.count(1, 'hand'), table.pass(2).names(1, 'hand'), table.asked]).toEqual([
      0,
      ['Aries'],
      'material-down 1',
    ]);
  });
});
