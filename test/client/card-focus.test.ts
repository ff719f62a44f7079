import { beforeEach, describe, expect, it } from 'vitest';
import { ask, dropCard, glowOf, NO_CARD_FOCUS, pressCard, useCardFocus, whyBarred } from '../../client/cards/focus';
import { forecast } from '../../client/cards/hud/ms-war/forecast';
import { questionOf } from '../../client/cards/hud/ms-war/question';
import { boost, duel, event, ms, pilot, SCOUT, them } from '../support/card-table';

const [LANCE, WALL] = [ms('Lance', 3), ms('Wall', 2)];

beforeEach(() => useCardFocus.setState(NO_CARD_FOCUS));

/** Puts each of the table's questions to the focus, and its answers to the table. */
function seated(table) {
  const answer = (command) => void table.send(command);
  const next = () => ask(questionOf(table.view(table.prompt.seat), table.prompt, answer));
  next();
  return next;
}

describe('pressing cards', () => {
  it('makes a card’s one move at a click, but only at a finger’s second tap', () => {
    const table = duel({ hand: [LANCE, WALL] }, {}, 'strategic');
    const next = seated(table);
    pressCard(table.id('Lance'));
    next();
    useCardFocus.setState({ touching: true });

    pressCard(table.id('Wall'));
    expect(table.names(0, 'dock')).toEqual(['Lance']);
    pressCard(table.id('Wall'));
    expect(table.names(0, 'dock')).toEqual(['Lance', 'Wall']);
  });

  it('waits for a target even if there is only one, and plays no other card while aiming', () => {
    const table = duel({ hand: [boost(1), SCOUT] }, { dock: [WALL] }, 'strategic');
    seated(table);

    pressCard(table.id('Boost'));
    expect([glowOf(table.id('Wall')), glowOf(table.id('Scout'))]).toEqual(['target', null]);
    pressCard(table.id('Scout'));
    expect(table.state.chain).toEqual([]);

    dropCard(table.id('Boost'), table.id('Wall'));
    expect(table.state.chain).toMatchObject([{ target: table.id('Wall') }]);
  });

  it('takes a drop on a Pilot for its M.S., and on an M.S. for its Pilot, where only that is a target', () => {
    const bribe = event('Bribe', [{ do: 'destroy', on: 'target' }], { target: { type: 'pilot' } });
    const table = duel({ hand: [boost(1), bribe], dock: [LANCE, pilot('Ace')] }, {}, 'strategic').crew('Ace', 'Lance');

    for (const [card, onto, meant] of [
      ['Boost', 'Ace', 'Lance'],
      ['Bribe', 'Lance', 'Ace'],
    ]) {
      seated(table.until('strategy'));
      dropCard(table.id(card), table.id(onto));
      expect(table.state.chain).toMatchObject([{ target: table.id(meant) }]);
    }
  });

  it('says why a card cannot be played', () => {
    const table = duel({ hand: [ms('Giant', 9, { cost: 4 })], materials: 1 }, {}, 'strategic');
    seated(table);

    pressCard(table.id('Giant'));

    expect(whyBarred(useCardFocus.getState().selected)).toBe('It needs 4 Materials, and you have 1 ready.');
  });

  it('attacks with a dragged manual card, and boards the M.S. that a Pilot is dropped on', () => {
    const table = duel({ dock: [ms('Relic', 1, { manual: true })], hand: [pilot('Ace')] });
    const next = seated(table);
    dropCard(table.id('Relic'), null);
    expect(table.state.fight.attacker).toBe(table.id('Relic'));
    table.until('strategy');
    next();

    dropCard(table.id('Ace'), table.id('Relic'));
    next();

    expect(table.all('Ace')[0].flies).toBe(table.id('Relic'));
  });

  it('keeps picks in order, and lets one too many replace the earliest', () => {
    const guard = ms('Guard', 1, { keywords: ['additional-defender'] });
    const table = duel({ dock: [LANCE] }, { dock: [WALL, guard, ms('Spare', 1)] }).attack('Lance');
    seated(table);

    for (const name of ['Spare', 'Guard', 'Wall']) pressCard(table.id(name));

    expect(useCardFocus.getState().picked).toEqual([table.id('Guard'), table.id('Wall')]);
    expect(table.asked).toBe('defend 1');
  });
});

describe('the forecast of a battle', () => {
  it('follows the defenders that are picked, from a view that hides the decks', () => {
    const table = duel({ dock: [LANCE] }, { dock: [WALL], supply: 3 }).attack('Lance');

    expect(forecast(table.view(1), [])).toMatchObject({ losses: [], supplyLost: [0, 3], winners: [0] });
    expect(forecast(table.view(1), [table.id('Wall')])).toMatchObject({
      losses: [{ seat: 1, name: 'Wall' }],
      experience: [1, 0],
      winners: null,
    });
  });

  it('resolves the chain first, past a discard, and changes nothing', () => {
    const jam = event('Jam', [them('discard')]);
    const table = duel({ dock: [LANCE], hand: [jam] }, { dock: [WALL], hand: [boost(2), SCOUT, SCOUT] });
    table.attack('Lance').pick('Wall').play('Jam').play('Boost', 'Wall');
    const view = table.view(0);
    const before = structuredClone(view);

    expect(forecast(view, [])).toMatchObject({ losses: [{ name: 'Lance' }], experience: [0, 1], isOpen: false });
    expect(view).toEqual(before);
  });

  it('gives the rules’ objection to a defence that they would refuse', () => {
    const table = duel({ dock: [ms('Hulk', 4, { keywords: ['battleship'] })] }, { dock: [WALL, LANCE] }).attack('Hulk');

    expect(forecast(table.view(1), [table.id('Wall')])).toMatchObject({
      refused: expect.stringContaining('two or more'),
    });
  });
});
