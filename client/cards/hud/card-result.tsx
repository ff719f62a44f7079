import { SEATS, sideOf } from '#shared/cards/board';
import type { CardView } from '#shared/cards/view';
import { ReplayLink, ResultDialog } from '../../session/hud/dialogs/result';
import { SideMark } from '../../ui/side-mark';
import type { CardGame } from '../game';
import { playerName } from '../player-names';

export function CardResult({ game: { scoresOf }, view }: { game: CardGame; view: CardView }) {
  return (
    <ResultDialog review={<ReplayLink />}>
      <table>
        <thead>
          <tr>
            <th>Player</th>
            <th>Deck</th>
            {Object.keys(scoresOf(view, 0)).map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SEATS.map((seat) => (
            <tr key={seat}>
              <td>
                <SideMark seat={seat} /> <bdi>{playerName(view, seat)}</bdi>
              </td>
              <td>
                <bdi>{sideOf(view, seat).name}</bdi>
              </td>
              {Object.entries(scoresOf(view, seat)).map(([heading, score]) => (
                <td key={heading}>{score}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ResultDialog>
  );
}
