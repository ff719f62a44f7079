import { useState, type FormEvent } from 'react';
import { LANDS } from '#models/scenery/lands';
import { LONGEST_TABLE_SIDE } from '#shared/formats/fields';
import { MATS, THEATRES, type BattleMap } from '#shared/formats/map';
import { counted } from '#shared/skirmish/figures';
import { THEATRE_NAMES } from '#shared/skirmish/setup/settings';
import { PictureField } from '../../../models/picture-field';
import { useShelf } from '../../../pages/armies/offers';
import { useDesk } from '../../desk';
import { SELECT, selectPieces, setTool } from '../../state';
import { withTheatre } from '../scenario/forces';
import { resized } from './resize';

const SHORTEST_SIDE = 48;
// prettier-ignore
const SIZES = [[48, 48], [60, 48], [72, 48], [72, 60], [96, 48], [96, 72]] as const;

function Size() {
  const { scenario, change } = useDesk();
  const { table } = scenario.map;
  const [strayed, setStrayed] = useState<{ count: number; table: BattleMap['table'] }>();

  function resize(width: number, depth: number) {
    if (width === table.width && depth === table.depth) return;
    const { next, strays } = resized(scenario, width, depth);
    change(next);
    setTool(SELECT);
    selectPieces(strays, next.map.terrain);
    setStrayed(strays.length > 0 ? { count: strays.length, table: next.map.table } : undefined);
  }

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    resize(Number(typed.get('width')), Number(typed.get('depth')));
  }

  return (
    <>
      <fieldset className="editor-choices">
        <legend>Size in inches</legend>
        {SIZES.map(([width, depth]) => (
          <button
            key={`${width} ${depth}`}
            aria-pressed={width === table.width && depth === table.depth}
            onClick={() => resize(width, depth)}
          >
            {width} × {depth}
          </button>
        ))}
      </fieldset>
      <form className="editor-columns three editor-size" onSubmit={submit}>
        {(['width', 'depth'] as const).map((side) => (
          <label key={`${side} ${table[side]}`} className="field">
            Table {side}
            <input
              name={side}
              type="number"
              required
              step="any"
              min={SHORTEST_SIDE}
              max={LONGEST_TABLE_SIDE}
              defaultValue={table[side]}
            />
          </label>
        ))}
        <button>Resize</button>
      </form>
      {strayed?.table === table && (
        <output className="notice small">
          {counted(strayed.count, 'piece')} would have fallen off, and stopped at the edge. Move or delete the
          selection, or undo.
        </output>
      )}
    </>
  );
}

export function TablePanel() {
  const { scenario, change } = useDesk();
  const shelf = useShelf();
  const { map } = scenario;
  const { table } = map;
  const set = (changes: Partial<typeof table>) =>
    change({ ...scenario, map: { ...map, table: { ...table, ...changes } } });
  return (
    <>
      <Size />
      <fieldset className="editor-choices">
        <legend>Theatre</legend>
        {THEATRES.map((theatre) => (
          <button
            key={theatre}
            aria-pressed={theatre === table.theatre}
            onClick={() => theatre !== table.theatre && change(withTheatre(scenario, theatre, shelf))}
          >
            {THEATRE_NAMES[theatre]}
          </button>
        ))}
      </fieldset>
      {table.theatre === 'space' ? (
        <p className="quiet">Space has no mat.</p>
      ) : (
        <>
          <fieldset className="editor-tiles editor-mats">
            <legend>Mat</legend>
            {MATS.map((mat) => (
              <button key={mat} className="editor-tile" aria-pressed={mat === table.mat} onClick={() => set({ mat })}>
                <span
                  className="thumbnail"
                  style={{ background: `linear-gradient(135deg, ${LANDS[mat].light}, ${LANDS[mat].dark})` }}
                />
                {mat.charAt(0).toUpperCase() + mat.slice(1)}
              </button>
            ))}
          </fieldset>
          <PictureField hash={table.picture} onChange={(picture) => set({ picture })} />
        </>
      )}
    </>
  );
}
