import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { patched } from '#shared/engine/patch';
import { diceFaults, isOver } from '#shared/engine/record';
import { seededRandom } from '../../server/bots/luck';
import { Player } from '../support/player';
import { Seat, Testimony } from './seat';

/** How long a server lives, and how often a connection is cut, at most. */
const [LIFE_MS, DROP_MS] = [1500, 600];
/** For the matches to end once the killing has stopped. */
const GRACE_MS = 240_000;

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Holds what the server stored against what its players sent and were told. */
function faultsIn(record, { sent, acknowledged, events, faults }, humans, view) {
  const { steps } = record;
  const isStored = (step, command) => isDeepStrictEqual(steps[step]?.command, asJson(command));
  const wasSent = ({ seat }, step) => !humans.includes(seat) || (sent.has(step) && isStored(step, sent.get(step)));
  const replayed = steps.reduce((before, { patch }) => patched(before, patch), null);
  return [
    ...faults,
    ...[...acknowledged].flatMap(([step, command]) =>
      isStored(step, command) ? [] : `Acknowledged step ${step} is lost.`,
    ),
    ...[...events].flatMap(([step, told]) =>
      isDeepStrictEqual(steps[step]?.events, JSON.parse(told)) ? [] : `Step ${step} is not stored as it was told.`,
    ),
    ...steps.flatMap((stored, step) =>
      wasSent(stored, step) ? [] : `Step ${step} is a command that was not sent for it.`,
    ),
    ...(diceFaults(record) ?? []),
    ...(view && !isDeepStrictEqual(replayed.result, view.result)
      ? ['The replay ends in another way than the match did.']
      : []),
  ];
}

/** Bots play at each of these tables, match after match, while the servers are killed and the connections cut. */
export async function soak({ servers, kills, tables, seed, onKill = () => {} }) {
  const luck = seededRandom(seed);
  const pick = (list) => list[Math.floor(luck() * list.length)];
  const [seated, giveUp] = [new Set(), new AbortController()];
  const report = { kills: 0, drops: 0, matches: 0, unfinished: 0, steps: 0, acknowledged: 0, resent: 0, faults: [] };

  async function insist(player, request) {
    for (;;) {
      player.server = pick(servers);
      const answer = await request().catch((error) =>
        /^4\d\d:/.test(error.message) || giveUp.signal.aborted ? Promise.reject(error) : undefined,
      );
      if (answer) return answer;
      await setTimeout(50);
    }
  }

  async function playMatch({ seats = ['me', 'friend'], ...request }) {
    const [owner, friend, testimony] = [new Player(), new Player(), new Testimony()];
    const { id } = await insist(owner, () => owner.call('/tables', { ...request, seats }));
    if (seats.includes('friend')) {
      const invitation = await insist(owner, () => owner.invitation(id));
      await insist(friend, () => friend.sit(id, invitation));
    }
    const common = {
      id,
      game: request.game ?? 'skirmish',
      testimony,
      pickServer: () => pick(servers),
      signal: giveUp.signal,
    };
    const bots = [new Seat({ ...common, player: owner, bot: 'greedy' })];
    if (seats.includes('friend')) bots.push(new Seat({ ...common, player: friend, bot: 'random' }));
    for (const bot of bots) seated.add(bot);
    await Promise.all(bots.map((bot) => bot.playToTheEnd()));
    for (const bot of bots) seated.delete(bot);

    const record = await insist(owner, () => owner.call(`/tables/${id}/record`, {}));
    const humans = [...seats.keys()].filter((seat) => seats[seat] !== 'computer');
    report.matches++;
    report.steps += record.steps.length;
    report.acknowledged += testimony.acknowledged.size;
    report.resent += testimony.resent;
    if (!isOver(record)) report.unfinished++;
    if (!giveUp.signal.aborted)
      report.faults.push(...faultsIn(record, testimony, humans, bots[0].tab?.view).map((fault) => `${id}: ${fault}`));
  }

  async function keepPlaying(request) {
    do await playMatch(request);
    while (report.kills < kills);
  }

  async function keepKilling() {
    while (report.kills < kills && !giveUp.signal.aborted) {
      await setTimeout(luck() * LIFE_MS);
      const victim = servers[report.kills % servers.length];
      await victim.kill('SIGKILL');
      await victim.start();
      report.kills++;
      onKill(report);
    }
    void setTimeout(GRACE_MS, undefined, { ref: false }).then(stop);
  }

  async function keepDropping() {
    while (report.kills < kills && !giveUp.signal.aborted) {
      await setTimeout(luck() * DROP_MS);
      const victim = pick([...seated].filter(({ tab }) => tab?.closeCode === null));
      victim?.drop();
      if (victim) report.drops++;
    }
  }

  function stop() {
    giveUp.abort();
    for (const bot of seated) bot.drop();
  }

  await Promise.all([keepKilling(), keepDropping(), ...tables.map(keepPlaying)]).finally(stop);
  return report;
}
