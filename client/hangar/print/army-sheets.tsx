import { isRefusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import { factionName } from '#shared/skirmish/armies/factions';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { counted } from '#shared/skirmish/figures';
import { useHangar } from '../store';
import { Key } from './key';
import { PaperSheet } from './paper-sheet';

export function ArmySheets({ army }: { army: Army }) {
  const stock = useHangar((hangar) => hangar.stock);
  const roster = musterArmy(army, stock);
  if (isRefusal(roster)) return <p role="alert">This army cannot be printed. {roster.refused}</p>;
  const { name, faction, points, limit, sheets, problems } = roster;
  return (
    <>
      <header>
        <h2>{name}</h2>
        <p>
          {factionName(faction)} · {counted(army.units.length, 'unit')} · {points} of {limit} points
        </p>
        {problems.length > 0 && (
          <p>
            <b>Not legal.</b> {problems.join(' ')}
          </p>
        )}
      </header>
      {sheets.map((sheet, place) => (
        <PaperSheet key={place} sheet={sheet} number={place + 1}>
          {sheet.parent !== null && <p>It starts aboard unit {sheet.parent + 1}.</p>}
        </PaperSheet>
      ))}
      {sheets.length > 0 && <Key sheets={sheets} />}
    </>
  );
}
