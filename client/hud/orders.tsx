import { sideOf } from '#shared/skirmish/units';
import { useAdvice } from '../battle/advice';
import type { OrderAdvice } from '../battle/advisor/orders';
import { decide } from '../battle/presenter';
import { useBattle } from '../battle/stage';
import { ONE_CLICK } from '../ui/one-click';
import { usePointingAt } from './use-pointing-at';

function Way({ label, price, command }: OrderAdvice['ways'][number]) {
  return (
    <button onClick={() => decide(command)} {...usePointingAt(command.unit)}>
      <span className="grow">{label}</span> {price && <span className="small quiet">{price}</span>}
    </button>
  );
}

export function Orders() {
  const orders = useAdvice((advice) => advice.orders);
  const groups = useBattle((battle) => sideOf(battle, battle.seat).groupPoints);
  return (
    <section className="panel scrolls orders" aria-label="Orders">
      <h2>Orders</h2>
      {groups.length > 0 && (
        <p className="small quiet">A group’s own points are spent first, on Orders for its units.</p>
      )}
      {!orders && <p className="quiet">Loading…</p>}
      {orders?.map(({ name, summary, cost, ways, refused }) => (
        <details key={name} name="order" aria-label={name} data-open={!refused}>
          <summary>
            <span className="grow">{name}</span>
            <span className="small">{cost ?? 'X'} CP</span>
          </summary>
          <div className="stack tight">
            <p className="small">{summary}</p>
            {refused && <p className="small warning">{refused}</p>}
            <div className="ways" {...ONE_CLICK}>
              {ways.map((way) => (
                <Way key={way.label} {...way} />
              ))}
            </div>
          </div>
        </details>
      ))}
    </section>
  );
}
