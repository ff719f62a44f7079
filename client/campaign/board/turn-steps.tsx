import type { CampaignView } from '#shared/campaign/play';
import { ACTIONS_A_TURN } from '#shared/campaign/turn/turn';
import { keyBasesOf } from '#shared/campaign/turn/victory';
import { sideName } from '#shared/campaign/war';
import { range } from '#shared/engine/collections';
import { counted } from '#shared/engine/words';
import { SideMark } from '../../ui/side-mark';
import { useWarStage } from '../presenter';
import { exhaustionIn, thisTurn } from '../turns';

const Warnings = ({ texts }: { texts: string[] }) =>
  texts.map((text, place) => (
    <bdi key={place} className="warning">
      {text}
    </bdi>
  ));

/** The steps of the turn, with how each came out. */
export function TurnSteps({ view }: { view: CampaignView }) {
  const events = thisTurn(useWarStage(({ log }) => log));
  const { seat, round, actionsLeft, terms } = view;
  if (round === 0) return <h2>Placing Teams</h2>;
  const { rolls, losses } = exhaustionIn(events);
  const fortunes = events.flatMap((event) => (event.type === 'fortune' ? event.text : []));
  return (
    <section className="stack tight" aria-label="The turn">
      <h2>
        <SideMark seat={seat} /> {sideName(view, seat)}
      </h2>
      <ol className="turn-steps small">
        <li>
          <strong>Victory check</strong> {keyBasesOf(view, seat)} of {terms.map.bases.filter(({ key }) => key).length}{' '}
          key Bases
        </li>
        <li>
          <strong>Exhaustion</strong> {rolls > 0 ? `At 0 War Effort, ${counted(rolls, 'pilot')} rolled.` : 'None'}
          <Warnings texts={losses} />
        </li>
        <li>
          <strong>Events</strong> {fortunes.length === 0 && 'All quiet'}
          <Warnings texts={fortunes} />
        </li>
        <li aria-current="step">
          <strong>Actions</strong>
          <span>
            <span className="pips" aria-hidden>
              {range(ACTIONS_A_TURN).map((pip) => (pip < actionsLeft ? '●' : '○'))}
            </span>{' '}
            {actionsLeft} left
          </span>
        </li>
      </ol>
    </section>
  );
}
