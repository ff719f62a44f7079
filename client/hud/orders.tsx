import { sideOf } from '#shared/skirmish/units';
import { useAdvice } from '../battle/advice';
import { decide } from '../battle/session';
import { useBattle } from '../battle/stage';
import { ONE_CLICK } from '../ui/one-click';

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
        <details key={name} name="order" data-open={!refused}>
          <summary>
            <span className="grow">{name}</span>
            <span className="small">{cost ?? 'X'} CP</span>
          </summary>
          <div className="stack tight">
            <p className="small">{summary}</p>
            {refused && <p className="small warning">{refused}</p>}
            <div className="row tight" {...ONE_CLICK}>
              {ways.map(({ label, command }) => (
                <button key={label} onClick={() => decide(command)}>
                  {label}
                </button>
              ))}
            </div>
          </div>
        </details>
      ))}
    </section>
  );
}
