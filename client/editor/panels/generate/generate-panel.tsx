import { Dices } from 'lucide-react';
import type { FormEvent } from 'react';
import { LONGEST_NAME } from '#shared/formats/fields';
import type { GeneratedTable } from '#shared/skirmish/terrain/generate/generate';
import { PIECE_SIZES, THEMES } from '#shared/skirmish/terrain/themes';
import { IconButton } from '../../../ui/icon-button';
import { Pick } from '../../../ui/fields';
import { Failure } from '../../../ui/states';
import { useBench } from '../../bench';
import { keyOf } from '../../edits/following';
import { freshSeed, generate, useGenerator } from './generating';

function Quarter({ quarter, theme, faces, counts }: GeneratedTable['sections'][number]) {
  return (
    <li>
      <strong>
        {quarter}: {theme}
      </strong>
      {PIECE_SIZES.map((size, index) => (
        <p key={size}>
          {counts[size]} {size} <span className="quiet">(die {faces[index + 1]})</span>
        </p>
      ))}
    </li>
  );
}

function Rolls() {
  const last = useGenerator((generator) => generator.last);
  const onTable = new Set(useBench().pieces.map(keyOf));
  // After an undo, or on another table, the rolls are of nothing that is there.
  if (!last?.terrain.some((piece) => onTable.has(keyOf(piece)))) return null;
  return (
    <>
      <h3>What each quarter rolled</h3>
      <ul className="editor-columns editor-quarters small">
        {last.sections.map((section) => (
          <Quarter key={section.quarter} {...section} />
        ))}
      </ul>
    </>
  );
}

export function GeneratePanel() {
  const bench = useBench();
  const { theme, seed, failure } = useGenerator();
  function submit(event: FormEvent) {
    event.preventDefault();
    generate(bench, seed);
  }
  return (
    <>
      <Pick
        label="Theme"
        options={THEMES.map(({ id, name }) => [name, id])}
        value={theme}
        onChange={(picked) => useGenerator.setState({ theme: picked })}
      />
      <div className="row editor-size">
        <form id="editor-seed" className="grow" onSubmit={submit}>
          <label className="field">
            Seed
            <input
              dir="auto"
              autoComplete="off"
              maxLength={LONGEST_NAME}
              value={seed}
              onChange={({ target }) => useGenerator.setState({ seed: target.value })}
            />
          </label>
        </form>
        <IconButton icon={Dices} label="Generate from a new seed" onClick={() => generate(bench, freshSeed())} />
      </div>
      <button className="primary" form="editor-seed">
        Generate the table
      </button>
      <p className="small quiet">
        It replaces every piece, and Undo brings them back. The seed can be any text: with the same theme, size and
        zones, it gives the same table.
      </p>
      <Failure message={failure} />
      <Rolls />
    </>
  );
}
