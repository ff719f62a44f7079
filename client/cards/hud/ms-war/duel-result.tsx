import { cardsIn, SEATS, sideOf } from '#shared/cards/board';
import type { DuelView } from '#shared/ms-war/view';
import { ReplayLink, ResultDialog } from '../../../session/hud/dialogs/result';
import { SideMark } from '../../../ui/side-mark';
import { playerName } from '../../player-names';

export function DuelResult({ view }: { view: DuelView }) {
  return (
    <ResultDialog review={<ReplayLink />}>
      <table>
        <thead>
          <tr>
            <th>Player</th>
            <th>Deck</th>
            <th>War Experience</th>
            <th>Supply Base</th>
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
              <td>{sideOf(view, seat).experience}</td>
              <td>{cardsIn(view, seat, 'supply').length}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </ResultDialog>
  );
}
