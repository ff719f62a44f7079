import type { MatchEvent, Petition } from './events';
import type { Seat } from './game';
import { counted } from './words';

/** An event in words, for the log. */
export interface Line {
  seat: Seat | null;
  text: string;
  reasons: string[];
}

export const ANSWERS = { agreed: 'agrees', declined: 'declines', withdrawn: 'withdraws the request' };

const undone = (decisions: number) => (decisions === 1 ? 'a decision' : `the last ${decisions} decisions`);

/** To follow the name of whoever asks. */
export function asking(petition: Petition, toAmend = 'overrule the referee'): string {
  switch (petition.type) {
    case 'take-back':
      return `${petition.disputes ? 'disputes what was done by hand, and ' : ''}asks to take back ${undone(petition.decisions)}`;
    case 'amend':
      return `asks to ${toAmend}`;
    case 'roll':
      return `asks to roll ${counted(petition.dice, 'loose die', 'loose dice')}${petition.purpose && ` (${petition.purpose})`}`;
    case 'draw':
      return 'offers a draw';
  }
}

const of = (seat: Seat | null, text: string, reasons: string[] = []): Line => ({ seat, text, reasons });

export function narrateMatch(event: MatchEvent, sideName: (seat: Seat) => string): Line {
  switch (event.type) {
    case 'petitioned':
      return of(
        event.seat,
        `${sideName(event.seat)} ${asking(event.petition)}.`,
        event.petition.type === 'amend' ? event.petition.details : [],
      );
    case 'answered':
      return of(event.seat, `${sideName(event.seat)} ${ANSWERS[event.answer]}.`);
    case 'taken-back':
      return of(
        event.seat,
        `${sideName(event.seat)} takes back ${undone(event.decisions)}${event.consented ? ', by consent' : ''}.`,
      );
    case 'amended':
      return of(event.seat, 'The players overrule the referee.', event.details);
    case 'ended': {
      const { winners, reason } = event.result;
      const verdict = `${winners.map(sideName).join(' and ')} ${winners.length > 1 ? 'win' : 'wins'}`;
      return of(winners[0] ?? null, `${winners.length === 0 ? 'A draw' : verdict}. ${reason}`);
    }
  }
}
