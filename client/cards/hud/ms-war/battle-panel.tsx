import { faceOf, locate, SEATS } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import { counted, withSign } from '#shared/engine/words';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import { KEYWORD_TERMS } from '#shared/ms-war/names';
import type { DuelView } from '#shared/ms-war/view';
import { SideMark } from '../../../ui/side-mark';
import { playerName } from '../../player-names';
import { Mention } from '../mention';
import type { Forecast } from './forecast';
import { ownSeat, whose } from '../naming';

function Fighter({ view, id, does }: { view: DuelView; id: CopyId; does: string }) {
  const standing = view.standings.find((each) => each.id === id);
  const laid = locate(view, id)?.laid;
  if (!standing || !laid) return <li className="quiet small">An M.S. has left the battle.</li>;
  const reasons = [
    ...(standing.modifiers.length > 0 ? [`${faceOf(view, laid).clash ?? 0} printed`] : []),
    ...standing.modifiers.map(({ amount, source }) => `${withSign(amount)} ${source}`),
    ...standing.keywords.filter((keyword) => keyword === 'preemptive-strike').map((each) => KEYWORD_TERMS[each].name),
  ];
  return (
    <li className="fighter" data-side={laid.seat}>
      <p className="grow">
        <SideMark seat={laid.seat} /> <Mention copy={laid} /> <span className="quiet small">{does}</span>
        <span className="quiet small detail">{reasons.join(', ')}</span>
      </p>
      <strong>
        {standing.clash}
        <span className="for-readers"> Clash Points</span>
      </strong>
    </li>
  );
}

function inWords(view: DuelView, { losses, experience, supplyLost, winners, isOpen }: Forecast): string {
  const gains = (seat: number) => {
    const [points = 0, cards = 0] = [experience[seat], supplyLost[seat]];
    return [
      points !== 0 && `${whose(view, seat)} War Experience ${withSign(points)}.`,
      cards > 0 && `${whose(view, seat)} Supply Base loses ${counted(cards, 'card')}.`,
    ];
  };
  const verdict = (winner: number | undefined) =>
    winner === undefined
      ? 'The game is drawn.'
      : `${winner === ownSeat(view) ? 'You win' : `${playerName(view, winner)} wins`} the game.`;
  const sentences = [
    ...losses.map(({ seat, name }) => `${whose(view, seat)} ${name} is destroyed.`),
    ...SEATS.flatMap(gains),
    winners && verdict(winners[0]),
    isOpen && 'More depends on a choice, or on a manual card.',
  ];
  return sentences.filter(Boolean).join(' ') || 'Nothing is lost.';
}

interface BattlePanelProps {
  view: DuelView;
  /** The defenders that the player has picked, and not yet sent. */
  picked: CopyId[];
  outlook: Forecast | Refusal | null;
}

export function BattlePanel({ view, picked, outlook }: BattlePanelProps) {
  const { fight, prompt } = view;
  if (!fight) return null;
  const defenders = [...fight.defenders, ...picked];
  const isUndecided = prompt?.kind === 'defend';
  return (
    <section className="stack tight" aria-label="Battle">
      <h3>Battle</h3>
      <ul>
        <Fighter view={view} id={fight.attacker} does={fight.byRebel ? 'rebels' : 'attacks'} />
        {defenders.map((id) => (
          <Fighter key={id} view={view} id={id} does={isUndecided ? 'would defend' : 'defends'} />
        ))}
      </ul>
      {outlook && !isRefusal(outlook) && (
        <output className="small forecast">
          <strong>{defenders.length === 0 ? 'Undefended, if' : 'If'} both pass:</strong> {inWords(view, outlook)}
        </output>
      )}
    </section>
  );
}
