import type { CampaignView } from '#shared/campaign/play';
import { keyBasesOf } from '#shared/campaign/turn/victory';
import { sideName } from '#shared/campaign/war';
import { ReplayLink, ResultDialog } from '../session/hud/dialogs/result';
import { SideMark } from '../ui/side-mark';

export function WarResult({ view }: { view: CampaignView }) {
  return (
    <ResultDialog review={<ReplayLink />}>
      <table>
        <thead>
          <tr>
            {['Side', 'Key Bases', 'Battles won', 'Pilots lost'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.sides.map(({ fallen }, seat) => (
            <tr key={seat}>
              <td>
                <SideMark seat={seat} /> {sideName(view, seat)}
              </td>
              <td>{keyBasesOf(view, seat)}</td>
              <td>{view.battles.filter(({ winners }) => winners.includes(seat)).length}</td>
              <td>{fallen.length}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </ResultDialog>
  );
}
