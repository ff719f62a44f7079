import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { at, battle, north, south } from '../../support/battle';
import { bare, FAIL, gunner, optionsOf, PASS, rollsMade } from '../../support/duel';
import { agreed, army, opening, piece, suit } from '../../support/scenario';

/** Terms for one GM a side, in a row of zones. Each team is a number, or undefined for a side alone. */
const seated = (teams, limits = []) => ({
  teams,
  table: { width: 96, depth: 48 },
  armies: teams.map((_, seat) => army('federation', [suit('gm')], limits[seat])),
  zones: teams.map((_, seat) => [
    [seat * 16, 0],
    [seat * 16 + 8, 8],
  ]),
});
const alone = (count) => seated(range(count).map(() => undefined));
const PAIRS = [1, 1, 2, 2];

/** The seats that are asked as each player gives this answer. */
const askedInTurn = (table, count, answer) =>
  range(count).map(() => {
    const { seat } = table.prompt;
    answer(table);
    return seat;
  });
const autoDeploy = (table) => table.send({ type: 'auto-deploy' });
const endTurn = (table) => table.endTurn();

describe('set-up', () => {
  it('setup.players: up to six, alone or in teams, but not all in one', () => {
    expect(agreed(alone(6)).forces.map(({ team }) => team)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(agreed(seated([5, undefined, 5], [500, 1000, 500])).forces.map(({ team }) => team)).toEqual([0, 1, 0]);
    expect(() => agreed(alone(7))).toThrow('at most 6 sides');
    expect(() => agreed(seated([1, 1]))).toThrow('all be on one team');
  });

  it('setup.equal-points: the limits of each team add up to the same', () => {
    expect(agreed(seated([1, 1, 2], [400, 600, 1000])).forces).toHaveLength(3);
    expect(() => agreed(seated([1, 1, 2], [1000, 1000, 1000]))).toThrow('not 2000 and 1000');
  });

  it('r.deploy: with three, the order follows the rolls, and ties roll again', () => {
    const table = opening(alone(3), [2, 6, 2], [1, 5]).choose('seat-1');

    expect(askedInTurn(table, 3, autoDeploy)).toEqual([1, 2, 0]);
    expect(askedInTurn(table, 4, endTurn)).toEqual([1, 2, 0, 1]);
  });

  it('turn.teams: one die a team, and teams alternate, each naming a player who has not gone', () => {
    const table = opening(seated(PAIRS), [2, 5]).choose('seat-2');
    expect([table.prompt.seat, optionsOf(table)]).toEqual([2, ['seat-2', 'seat-3']]);

    table.choose('seat-3').choose('seat-0');

    expect(askedInTurn(table, 4, autoDeploy)).toEqual([3, 0, 2, 1]);
    expect(askedInTurn(table, 5, endTurn)).toEqual([3, 0, 2, 1, 3]);
    expect(table.state.round).toBe(2);
  });

  it('victory.battle-royale: no zone may be seen from another', () => {
    const walls = [12, 28].map((x) => piece('block', x, 10, [1, 12, 20]));
    const royale = (terrain) => agreed({ ...alone(3), gameType: 'battle-royale', terrain });

    expect(royale(walls).forces).toHaveLength(3);
    expect(() => royale(walls.slice(0, 1))).toThrow('zone 3 can be from zone 2');
  });
});

const KILLER = { damage: 12 };
/** A GM for seat 0 and a Dom for each other seat, with the Doms facing it. */
const melee = (teams, settings = {}, more = {}) =>
  battle(
    {
      gm: at(36, 10, north, gunner(KILLER)),
      ...Object.fromEntries(
        teams.slice(1).map((_, n) => [`dom${n + 1}`, at(24 + n * 12, 50, south, gunner({}, { seat: n + 1 }))]),
      ),
      ...more,
    },
    { teams, ...settings },
  );
const kill = (table, target, ...dice) => table.rolling([4], [4], ...dice).shoot('gm', target, 'gun');
const scores = (table) => table.state.sides.map(({ pointsDestroyed }) => pointsDestroyed);
const costOf = (table, name) => table.state.terms.sheets[name].points;

describe('several sides', () => {
  it('victory.battle-royale, r.wipe: a player with nothing left is passed over, and the last on the field wins', () => {
    const table = kill(melee([0, 1, 2], { gameType: 'battle-royale' }), 'dom1');

    expect(askedInTurn(table, 4, endTurn)).toEqual([0, 2, 0, 2]);
    expect([table.side(1).standing, table.state.round]).toEqual(['out', 3]);
    expect(kill(table, 'dom2').result.winners).toEqual([0]);
  });

  it('r.wipe: a team fights on without one of its players, who shares the win', () => {
    const table = melee([0, 1, 0], {}, { dom2: at(60, 50, south, { seat: 2, status: 'destroyed' }) });

    expect(askedInTurn(table, 2, endTurn)).toEqual([0, 1]);
    expect(kill(table, 'dom1').result.winners).toEqual([0, 2]);
  });

  it('r.allies: team-mates are not targets', () => {
    expect(() => melee([0, 1, 0]).shoot('gm', 'dom2', 'gun')).toThrow('Pick an enemy');
  });

  it('r.score: a kill counts for the killer alone', () => {
    const table = kill(melee([0, 1, 2]), 'dom2');

    expect(scores(table)).toEqual([costOf(table, 'dom2'), 0, 0]);
  });

  it('r.score: a loss of its own making counts for the last enemy to damage it, or for nobody', () => {
    const mined = (integrity) =>
      melee([0, 1, 2], { terrain: [piece('minefield', 36, 16)] }, { gm: at(36, 10, north, bare({ integrity })) });
    const stepIn = (table) => table.rolling([4]).move('gm', 36, 12);
    const hurt = mined(3).endTurn().rolling([4]).shoot('dom1', 'gm', 'gun').endTurn();
    hurt.rolling([4], PASS).shoot('dom2', 'gm', 'gun').endTurn();

    expect(scores(stepIn(hurt))).toEqual([0, 0, costOf(hurt, 'gm')]);
    expect(scores(stepIn(mined(1)))).toEqual([0, 0, 0]);
  });

  it('r.score: team-mates add their scores, and a side that is out cannot win', () => {
    const finish = (table, points) => {
      points.forEach((value, seat) => (table.side(seat).pointsDestroyed = value));
      while (!table.result) table.endTurn();
      return table.result.winners;
    };
    const SHORT = { gameType: 'skirmish', roundsRolled: 1 };

    expect(finish(melee([0, 1, 0], SHORT), [200, 300, 200])).toEqual([0, 2]);
    expect(finish(kill(melee([0, 1, 2], SHORT), 'dom1'), [200, 900, 300])).toEqual([2]);
  });

  it('r.half-force: each allied force triggers once, for the whole team and nobody else', () => {
    const turnedAway = (x, seat) => at(x, 62, north, { seat });
    const table = melee([0, 1, 1, 2], {}, { zaku1: turnedAway(10, 1), zaku2: turnedAway(20, 2) });

    expect(rollsMade(kill(table, 'dom1', PASS, PASS, PASS), 'Morale (half').map((roll) => roll.split(':')[0])).toEqual([
      'zaku1',
      'dom2',
      'zaku2',
    ]);
    expect(kill(table, 'dom2', PASS, PASS).rolls('Morale (half')).toHaveLength(2);
  });
});

describe('conceding', () => {
  it('in another’s turn, its units flee and play goes on without it', () => {
    const table = melee([0, 1, 2]).idle('gm').concede(1);

    expect([table.unit('dom1').status, table.result, table.state.active]).toEqual(['fled', null, 'gm']);
    expect(askedInTurn(table, 3, endTurn)).toEqual([0, 2, 0]);
    expect(table.concede(2).result.winners).toEqual([0]);
  });

  it('in its own turn, that turn ends, even between two actions or at its Orders', () => {
    const commanded = melee([0, 1, 2], { commandPoints: 1 }, { gundam: at(10, 10, north, { commander: true }) });

    expect(melee([0, 1, 2]).idle('gm').concede(0).prompt).toEqual({ kind: 'act', seat: 1 });
    expect(commanded.concede(0).prompt).toEqual({ kind: 'act', seat: 1 });
  });

  it('r.score, r.half-force: its units count as lost, and its team-mate fights on', () => {
    const table = melee([0, 1, 1]).rolling(FAIL).concede(1);

    expect([scores(table)[0], table.unit('dom2').morale]).toEqual([costOf(table, 'dom1'), 'wavering']);
    expect(table.concede(2).result.winners).toEqual([0]);
  });

  it('in the middle of an attack, what is asked of it is answered and the attack ends first', () => {
    const shielded = at(24, 50, south, bare({ seat: 1, profile: { shield: 'light' } }));
    const table = melee([0, 1, 2], {}, { dom1: shielded }).rolling([4], [1]).shoot('gm', 'dom1', 'gun');
    expect(table.prompt).toMatchObject({ seat: 1, topic: 'shield-break' });

    expect(table.concede(1).unit('dom1')).toMatchObject({ status: 'fled', integrity: 6 });
    expect(table.prompt).toEqual({ kind: 'act', seat: 0 });
  });

  it('at an Ambush, its reserves stay away', () => {
    const hidden = at(0, 0, south, { seat: 1, status: 'reserve', profile: { abilities: [{ id: 'ambush' }] } });
    const table = melee([0, 1, 2], {}, { zaku: hidden }).endTurn();
    expect(table.prompt).toMatchObject({ seat: 1, purpose: 'ambush' });

    expect(table.concede(1).prompt).toEqual({ kind: 'act', seat: 2 });
    expect(table.events.filter(({ type }) => type === 'placed')).toEqual([]);
  });

  it('at Priority, the others deploy and the next of them has the first turn', () => {
    const table = opening(alone(3), [6, 5, 4]).concede(0);

    expect(askedInTurn(table, 2, autoDeploy)).toEqual([1, 2]);
    expect(table.events.filter(({ type }) => type === 'turn').map(({ seat }) => seat)).toEqual([1]);
  });

  it('at Priority, a team-mate takes over the team’s choices and plays in its place', () => {
    const table = opening(seated(PAIRS), [6, 1]).concede(0);
    expect(table.prompt).toMatchObject({ seat: 1, topic: 'first-turn' });

    table.choose('seat-1').choose('seat-2');

    expect(askedInTurn(table, 3, autoDeploy)).toEqual([1, 2, 3]);
  });

  it('in deployment, it leaves nothing on the table', () => {
    const table = autoDeploy(opening(alone(3), [6, 5, 4]).choose('seat-0')).concede(1);

    expect(autoDeploy(table).state.units.map(({ status }) => status)).toEqual(['fielded', 'fled', 'fielded']);
    expect(askedInTurn(table, 3, endTurn)).toEqual([0, 2, 0]);
  });
});
