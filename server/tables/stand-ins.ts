import { REFEREE } from '#shared/engine/game';
import { GAME_OVER, waitingOn } from '#shared/engine/match';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import { graceAt } from '#shared/protocol/grace';
import type { ToServer } from '#shared/protocol/requests';
import { botAt } from '../bots/levels';
import type { SeatRow, StoredTable } from '../storage/tables';
import type { Standing } from './audience';
import { type BotChange, seatToChange } from './computer-seats';
import { withNote } from './notes';
import { announcement, speakerAt, type Visitor } from './seating';

const changeTo = ({ seat }: SeatRow, columns: Partial<SeatRow>, news: string): BotChange => ({
  seat,
  columns: { bot: null, stand_in_from: null, ...columns },
  news: announcement(seat, news),
});

const forOneself = (row: SeatRow, on: boolean): BotChange =>
  on
    ? changeTo(row, { bot: botAt('normal') }, `${row.name} asked the computer to play for them.`)
    : changeTo(row, {}, `${row.name} took their seat back.`);

function afterGrace(table: StoredTable, row: SeatRow, who: string): BotChange {
  const { ms, words } = graceAt(table);
  const text = `${who} asked the computer to play for you, if you stayed away for ${words} more. Coming to the table stops it.`;
  return changeTo(
    row,
    { bot: botAt('normal'), stand_in_from: Date.now() + ms, notes: withNote(row, { name: 'The referee', text }) },
    `${who} asked the computer to play for ${row.name}. It starts in ${words}, unless they come back.`,
  );
}

/** The seat stays its player's, with their cards and their say in every request. The bot only answers its prompts. */
export function withStandIn(
  { game, table, match }: Standing,
  asker: Visitor,
  { seat, on }: ToServer['stand-in'],
  isHere: boolean,
): BotChange | Refusal {
  const row = seatToChange(table, asker, seat);
  if (isRefusal(row)) return row;
  if (row.player === null) return refuse('The computer stands in only for a person who has taken a seat.');
  if (waitingOn(game, match) === null) return GAME_OVER;
  if (on === (row.bot !== null))
    return refuse(`The computer has ${on ? 'already' : 'not'} been asked to play for ${row.name}.`);
  if (row.player === asker.player) return forOneself(row, on);

  const who = speakerAt(table, asker).name;
  if (!on)
    return row.stand_in_from === null
      ? refuse(`That is up to ${row.name}.`)
      : changeTo(row, {}, `${who} would rather wait for ${row.name} than have the computer play.`);
  if (isHere) return refuse(`${row.name} is here, so only they can hand their seat to the computer.`);
  const awaited = game.prompt(match.state)?.seat;
  // Away from a campaign's page, they may well be at its battle.
  if (awaited === REFEREE) return refuse('A battle is being fought. Ask at its table.');
  // Or the grace could be run down while they had nothing to come back for.
  if (awaited !== seat) return refuse(`It is not ${row.name}’s decision. Ask when it is.`);
  return afterGrace(table, row, who);
}

/** A stand-in that others asked for goes as soon as its player is back. */
export const onReturn = (row: SeatRow): BotChange =>
  changeTo(row, {}, `${row.name} is back, and plays their own seat.`);
