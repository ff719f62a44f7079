import { beforeEach, describe, expect, it } from 'vitest';
import { USUAL_STOPS } from '#shared/gundam-war/stops';
import { faceInWords } from '../../../client/cards/faces/face';
import { faceOf } from '../../../client/cards/faces/gundam-war/face-of';
import { keywordNotes } from '../../../client/cards/faces/gundam-war/notes';
import { ask, dropCard, movesOf, NO_CARD_FOCUS, pressCard, useCardFocus, whyBarred } from '../../../client/cards/focus';
import { drafted, useSortie } from '../../../client/cards/hud/gundam-war/drafting';
import { missedStop } from '../../../client/cards/hud/gundam-war/missed-stop';
import { questionOf } from '../../../client/cards/hud/gundam-war/question';
import { frame } from '../../../client/cards/scene/framing';
import { layOut } from '../../../client/cards/scene/gundam-war/layout';
import { playmatsFor } from '../../../client/cards/scene/gundam-war/playmats';
import { areaOf, TABLE_DEPTH, TABLE_WIDTHS } from '../../../client/cards/scene/mats';
import { aimed, carrying, character, clash, cost, giving, power, rolled, unit, war } from '../../support/war-table';

const [LANCE, BOW] = [unit('Lance', [4, 1, 4]), unit('Bow', [1, 2, 2], [], { terrain: ['earth'] })];

function spreadOf(view) {
  const framing = frame({ width: 724, height: 720 }, { near: true, far: false }, TABLE_DEPTH, TABLE_WIDTHS);
  const playmats = playmatsFor(framing.width, 0);
  const spread = layOut(view, null, { near: 0, framing, playmats, faceOf: ({ card }) => card && { key: card } });
  const placed = (name) => spread.cards.find(({ face }) => face?.key === name);
  const tagsOn = (name) => spread.tags.filter(({ at }) => at.card === placed(name).id).map(({ text }) => text);
  return { ...spread, playmats, placed, tagsOn };
}

describe('forming squads', () => {
  beforeEach(() => {
    useCardFocus.setState(NO_CARD_FOCUS);
    useSortie.setState(useSortie.getInitialState());
  });

  /** Gives the draft as it stands, and puts its question to the focus. */
  function drafting(table) {
    const view = table.view(table.prompt.seat);
    const now = () => {
      const tried = drafted(view, useSortie.getState().sortie);
      ask(questionOf(tried, view.prompt, (command) => table.send(command)));
      return tried;
    };
    now();
    return now;
  }

  it('sends a Unit with one area there at a click, asks where another goes, and says why a rolled one stays', () => {
    const table = war({ field: [LANCE, BOW, rolled(unit('Tired'))] }).until('attack');
    const now = drafting(table);

    pressCard(table.id('Bow'));
    now();
    pressCard(table.id('Lance'));

    expect(movesOf(table.id('Lance')).map(({ label }) => label)).toEqual(['Send to Space', 'Send to Earth']);
    expect(whyBarred(table.id('Tired'))).toBe('It is rolled.');
    expect(now().draft.sortie).toEqual({ space: [], earth: [table.id('Bow')] });
    expect(table.prompt.kind).toBe('attack');
  });

  it('orders a squad by where its Units are dropped, and reckons what the referee then does', () => {
    const table = war({ field: [carrying(LANCE, character('Ace')), BOW] }).until('attack');
    const [now, lance, bow] = [drafting(table), table.id('Lance'), table.id('Bow')];
    const drop = (id, zone, after) => (dropCard(id, null, { seat: 0, zone, after }), now());

    drop(bow, 'earth', []);
    expect(drop(lance, 'earth', [bow]).squads).toMatchObject([{ units: [bow, lance], strength: 3 }]);
    const tried = drop(lance, 'earth', []);
    expect(tried.squads).toMatchObject([{ units: [lance, bow], strength: 7 }]);
    expect(drop(bow, 'space', []).draft.objection).toMatch(/Bow: It has no aptitude/);
    expect(drop(bow, 'disposition', []).draft).toMatchObject({
      sortie: { space: [], earth: [lance] },
      objection: undefined,
    });

    expect(table.send({ type: 'sortie', ...tried.draft.sortie }).view(0).strikes).toEqual(tried.strikes);
  });

  it('drops from a kept draft a Unit that can no longer go', () => {
    const table = war({ field: [rolled(LANCE), BOW] }).until('attack');
    const kept = { space: [], earth: [table.id('Lance'), table.id('Bow')] };

    expect(drafted(table.view(0), kept).draft.sortie).toEqual({ space: [], earth: [table.id('Bow')] });
  });
});

describe('stops', () => {
  const timed = (name, timing) => giving(name, { stats: [1, 0, 0] }, { timing });

  it('names a Command whose time the stops skip, and the stops that give it that time', () => {
    const hand = [
      timed('Now', { phase: 'disposition' }),
      timed('Late', { phase: 'battle' }),
      timed('Dash', { turn: 'own', phase: 'attack' }),
    ];
    const view = war({ hand }).view(0);
    const missed = missedStop(view, 0, USUAL_STOPS);

    expect(missed).toEqual({ name: 'Dash', stops: ['own-before-attack', 'own-after-attack'] });
    expect(missedStop(view, 0, [...USUAL_STOPS, ...missed.stops])).toBeUndefined();
  });
});

describe('the table', () => {
  it('shows each squad’s strength and who would die, until the damage is dealt', () => {
    const table = clash([LANCE, BOW], [unit('Guard', [2, 1, 3]), unit('Wall', [1, 1, 5])], 'earth');
    const { tags, tagsOn, placed } = spreadOf(table.view(0));

    expect(tags.map(({ text }) => text).filter((text) => text.startsWith('Strength'))).toEqual([
      'Strength 6',
      'Strength 3',
    ]);
    expect(['Guard', 'Wall', 'Lance', 'Bow'].map(tagsOn)).toEqual([
      ['2/1/3', '✕ Dies'],
      ['1/1/5', 'Takes 3'],
      ['4/1/4', 'Takes 3'],
      ['1/2/2'],
    ]);
    expect(placed('Lance').pose.x).toBeLessThan(placed('Bow').pose.x);
    expect(spreadOf(table.strike().view(0)).tagsOn('Wall')).toEqual(['1/1/5', '3 damage']);
  });

  it('lays a transformed Unit and a Variable G upside down, and shows coins and Nation Power', () => {
    const bird = unit('Bird', [2, 1, 2], ['transform'], { alternate: { name: 'Wing', stats: [0, 3, 1] } });
    const hand = [
      unit('Either', [1, 1, 1], [['variable', 1]], { asG: [] }),
      aimed('Medal', { do: 'coin', stats: [1, 0, 1] }),
    ];
    const table = war({ field: [bird, LANCE, ...power({ blue: 2, red: 1 })], hand, tallies: { 'pollution-coin': 2 } });
    table
      .use('Either', 'variable')
      .settle()
      .cast('Medal', 'Lance')
      .to('attack', 'before', 0)
      .use('Bird', 'transform')
      .settle();
    const { placed, tagsOn, tags, playmats } = spreadOf(table.view(0));
    const support = areaOf(playmats, 0, 'support');

    expect(['Bird', 'Either', 'Lance'].map((name) => placed(name).pose.turn)).toEqual([Math.PI, Math.PI, 0]);
    expect(placed('Either').pose.x).toBeLessThan(support.left + support.width);
    expect([tagsOn('Bird'), tagsOn('Lance')]).toEqual([
      ['0/3/1', 'Wing'],
      ['5/1/5', '+1/±0/+1'],
    ]);
    expect(tags.map(({ text }) => text)).toEqual(expect.arrayContaining(['Blue 2 · Red 1', '2× Pollution Coin']));
  });
});

describe('a card’s face', () => {
  it('gives the three parts of its cost, odd stats, and its other side', () => {
    const alternate = { name: 'Wing', stats: [0, 3, 1], keywords: [{ keyword: 'raid' }] };
    const words = faceInWords(faceOf(unit('Bird', ['*', 1, 2], [['psycommu', 2]], { ...cost(1, 'X', 2), alternate })));

    expect(words).toContain('Total X. Blue 1. Resource 2. Melee *. Shooting 1. Defence 2. Psycommu (2).');
    expect(words).toContain('Upside down · Wing 0/3/1: Raid.');
  });

  it('explains a keyword that it has been given, and one that it only gives', () => {
    const card = giving('Boost', { keyword: { keyword: 'raid' } });

    expect(keywordNotes(card, ['water']).map(({ term }) => term)).toEqual(['Water', 'Raid']);
  });
});
