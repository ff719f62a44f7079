import { describe, expect, it } from 'vitest';
import { cardReview } from '#shared/cards/review/review';
import { range } from '#shared/engine/collections';
import { msWar } from '#shared/ms-war/game';
import { duelChecks } from '#shared/ms-war/review/checks';
import { boost, card, duel, event, ms, pilot, place, them, WRECK, you } from '../../support/card-table';

const [LEO, ARIES] = [ms('Leo', 2), ms('Aries', 3)];
const moveTo = (to, on = 'target') => ({ do: 'move', on, to });
const RECALL = event('Recall', [moveTo('dock')], { target: { type: 'ms' } });
const when = (moment, ...effects) => ({ abilities: [{ when: moment, effects }] });

describe('a card that has moved', () => {
  it('mswar.rebel-attack: a rebel that is won back before its turn attacks nobody', () => {
    const pardon = event('Pardon', [moveTo('dock')], { target: { in: 'rebels' } });
    const table = duel({}, { experience: 4, rebels: [LEO, ARIES], hand: [pardon] }, 'strategic').pass(5);

    table.play('Pardon', 'Aries').pass(2);

    expect([table.asked, table.names(1, 'dock'), table.count(0, 'supply')]).toEqual(['material-down 1', ['Aries'], 20]);
  });

  it('mswar.r-combatant-gone: an M.S. that is back on the Dock is no longer battling', () => {
    const parting = event('Parting', [{ do: 'destroy', on: { role: 'battling' } }]);
    const table = duel({ dock: [ARIES], hand: [parting] }, { dock: [LEO], hand: [RECALL] })
      .attack('Aries')
      .pick('Leo');

    table.play('Parting').play('Recall', 'Leo').pass(2);

    expect([table.names(0, 'dry-dock'), table.names(1, 'dock')]).toEqual([['Aries', 'Parting'], ['Leo']]);
  });

  it('is not fetched from the Dry Dock by an ability that it activated before it was destroyed', () => {
    const shy = ms('Shy', 1, when('activated', moveTo('hand', 'self'), you('lose-supply')));
    const activated = () => duel({ dock: [shy] }, { hand: [WRECK] }).activate('Shy');
    const table = activated().play('Wreck', 'Shy').pass(2);

    expect([table.names(0, 'hand'), table.names(0, 'dry-dock')]).toEqual([[], ['Shy', 'Filler']]);
    expect(activated().pass(2).names(0, 'hand')).toEqual(['Shy']);
  });

  it('mswar.r-upgrade: an expended M.S. stays expended', () => {
    const tiring = { when: 'activated', expends: true, effects: [you('draw')] };
    const [old, next] = [0, 1].map((cost) => ms(`Mark ${cost}`, 1, { cost, model: 'M', abilities: [tiring] }));
    const table = duel({ dock: [old], hand: [next], materials: 1 }, {}, 'strategic');

    table.activate('Mark 0').pass(2).upgrade('Mark 1', 'Mark 0');

    expect(() => table.activate('Mark 1')).toThrow('It is expended');
    expect(table.all('Mark 0')[0].expended).toBeUndefined();
  });
});

describe('card text', () => {
  it('mswar.battlefield-scars: the Attack keyword does not spare a Battlefield’s owner', () => {
    const port = place('Port', [], { keywords: ['attack'], ...when('destroyed', you('lose-supply', 3)) });
    const table = duel({ hand: [place('Fort')] }, { battlefield: [port] }, 'strategic');

    expect(table.play('Fort').count(1, 'supply')).toBe(17);
  });

  it('mswar.double-subtract: the attacker loses all the Clash Points that it beat, not just the printed ones', () => {
    const keen = ms('Keen', 1, {
      keywords: ['additional-defender'],
      abilities: [{ when: 'always', on: 'self', clash: 2 }],
    });
    const table = duel({ dock: [ms('Wing', 5)] }, { dock: [keen, ARIES] });

    expect(table.attack('Wing').pick('Keen', 'Aries').pass(2).experience).toEqual([1, 1]);
  });

  it('counts its player’s own rebels at any time', () => {
    const purge = event('Purge', [you('draw')], { requires: { cards: { in: 'rebels', side: 'own' }, atLeast: 1 } });

    expect(duel({ hand: [purge], rebels: [LEO] }).play('Purge').state.chain).toHaveLength(1);
    expect(() => duel({ hand: [purge] }, { rebels: [LEO] }).play('Purge')).toThrow('only if');
  });

  it('mswar.r-game-end: nothing takes effect once the game is over', () => {
    const raider = ms('Raider', 3, when('hits', you('draw')));

    expect(
      duel({ dock: [raider] }, { supply: 2 })
        .attack('Raider')
        .pass(2)
        .events.at(-1).type,
    ).toBe('ended');
  });
});

describe('a card of a player’s own making', () => {
  it('cannot set itself off for ever, and works again next turn', () => {
    const phoenix = ms('Phoenix', 1, when('destroyed', moveTo('dock', 'self'), { do: 'destroy', on: 'self' }));
    const dawn = pilot('Dawn', [], { keywords: ['dock-pilot'], ...when('turn-start', them('lose-supply')) });
    const table = duel({ dock: [phoenix], hand: [WRECK] }, { dock: [dawn] }).play('Wreck', 'Phoenix');

    expect([table.pass(2).asked, table.names(0, 'dry-dock')]).toEqual(['attack 0', ['Phoenix', 'Wreck']]);
    expect(table.events.filter(({ text }) => text === 'Phoenix takes effect.')).toHaveLength(100);
    expect(table.until('material-down', 1).count(0, 'supply')).toBe(19);
  });

  it('cannot make the chain longer than 100', () => {
    const table = duel({ dock: [ms('Odd', 1, { manual: true })] });
    const activate = () => table.send({ type: 'activate', card: table.id('Odd') }).pass();

    range(100).forEach(activate);

    expect(activate).toThrow('The chain is full');
  });

  it('adds up what it changes again and again, in one line', () => {
    const table = duel({ dock: [LEO], hand: [boost(2), boost(2)] });

    table.play('Boost', 'Leo').pass(2).play('Boost', 'Leo').pass(2);

    expect(table.view(0).standings).toMatchObject([{ clash: 6, modifiers: [{ amount: 4, source: 'Boost' }] }]);
  });

  it('leaves a sound match file, however strong it is or long its name', () => {
    const [hero, foe] = ['Hero', 'F'.repeat(60)];
    const mighty = (name, clash) =>
      ms(name, 20, { number: name[0], abilities: [{ when: 'always', on: 'self', clash }] });
    const table = duel({ dock: [mighty(hero, 9)], experience: 5 }, { dock: [mighty(foe, 5)] });

    table.attack(hero).pick(foe).pass(2);

    expect(table.state.result.winners).toEqual([0]);
    expect(cardReview(duelChecks).checkStep(undefined, msWar.openView(table.state), []).refused).toBeUndefined();
  });

  it.each(['__proto__', 'constructor'])('cannot be numbered %s, which a view could not carry', (number) => {
    expect(() => card('ms', number)).toThrow('cannot be a card’s number');
  });

  it('fights with 0 Clash Points if it is given none', () => {
    const table = duel({ dock: [card('ms', 'Blank')] }, { dock: [LEO] });

    expect(table.attack('Blank').pick('Leo').pass(2).experience).toEqual([0, 1]);
  });
});

describe('cards that would keep a server busy', () => {
  const suits = (count, ability) => Array(count).fill(ms('Leo', 0, { abilities: Array(4).fill(ability) }));

  it('have at most 16 continuous abilities a side that are about other cards', () => {
    const banner = { when: 'always', on: { type: 'ms' }, clash: 1 };

    expect(duel({ dock: suits(5, banner) }, { dock: suits(1, banner) }).clash('Leo')).toBe(20);
  });

  it('are offered in not much more than 2,000 ways', () => {
    const fidget = { when: 'activated', cost: 0, target: {}, effects: [{ do: 'ready', on: 'target' }] };

    expect(duel({ dock: suits(40, fidget) }).prompt.moves.length).toBeLessThan(2100);
  });

  it('stop when one command has set off too much', () => {
    const drill = { when: 'played', effects: Array(6).fill({ do: 'ready', on: {} }) };
    const drills = Array(2).fill(card('event', 'Drill', { abilities: Array(4).fill(drill) }));
    const table = duel({ dock: Array(45).fill(LEO), hand: drills }, { dock: Array(45).fill(LEO) });

    table.play('Drill').pass().play('Drill').pass(2);

    expect(table.events.map(({ text }) => text).join()).toContain('too much has happened at once');
    expect(table.names(0, 'dry-dock')).toEqual(['Drill', 'Drill']);
  });
});
