import type { AttackPlan } from '#shared/skirmish/attack/attack';
import { explainAttack, explainDefence, explainLeftOut } from '#shared/skirmish/attack/explain';

/** Both dice pools, with the source of every modifier, and what the odds do not count. */
export function Working({ plan }: { plan: AttackPlan }) {
  const leftOut = explainLeftOut(plan);
  return (
    <>
      {[explainAttack(plan), explainDefence(plan)].map(({ headline, reasons }, side) => (
        <div key={side} className="small">
          <p>{headline}</p>
          <ul className="quiet reasons">
            {reasons.map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        </div>
      ))}
      {leftOut && <p className="quiet small">{leftOut}</p>}
    </>
  );
}
