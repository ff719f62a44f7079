import { Layers, Zap } from 'lucide-react';
import { cardsIn, sideOf } from '#shared/cards/board';
import { sum } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { TALLIES } from '#shared/formats/gundam-war/terms';
import { TALLY_RULES } from '#shared/gundam-war/specials/all';
import type { WarView } from '#shared/gundam-war/view';
import { Term } from '../../../ui/term';
import { SWATCHES } from '../../faces/gundam-war/swatches';
import { coloursIn } from './reckoning';

const POWER =
  'Nation Power, which G gives. A card needs its Designated cost in its own colour, and its Total in all colours. Power is never spent.';

export function Tallies({ view, seat }: { view: WarView; seat: Seat }) {
  const [colours, { tallies }] = [coloursIn(view.power[seat]), sideOf(view, seat)];
  return (
    <>
      <Term means="Cards in the Nation. A player loses the moment that it is empty.">
        <Layers size={12} />
        <strong>{cardsIn(view, seat, 'nation').length}</strong> <span className="unit">Nation</span>
      </Term>
      <Term means={POWER}>
        <Zap size={12} />
        {colours.length !== 1 && <strong>{sum(colours.map(({ amount }) => amount))}</strong>}
        {colours.map(({ colour, name, amount }) => (
          <span key={colour} className="power-pip" style={{ background: SWATCHES[colour] }}>
            {name} {amount}
          </span>
        ))}{' '}
        <span className="unit">Power</span>
      </Term>
      {TALLIES.filter((tally) => tallies[tally]).map((tally) => (
        <Term key={tally} means={TALLY_RULES[tally].summary}>
          <strong>{tallies[tally]}</strong> {TALLY_RULES[tally].name.replace(/ .*/, '')}
        </Term>
      ))}
    </>
  );
}
