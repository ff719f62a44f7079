import type { Paint } from '#shared/formats/miniature';
import './preview.css';
import { SCHEMES } from './schemes';

const COATS = Object.entries({ main: 'Main', second: 'Second', trim: 'Trim', glow: 'Glow' }) as [keyof Paint, string][];

const swatchOf = ({ main, second, trim }: Paint) =>
  `linear-gradient(135deg, ${main} 0 50%, ${second} 0 76%, ${trim} 0)`;

/** `onChange` is called all the while that a colour is dragged. */
export function PaintPicker({ paint, onChange }: { paint: Paint; onChange(paint: Paint): void }) {
  return (
    <div className="paint-picker" role="group" aria-label="Paint">
      <div className="coats">
        {COATS.map(([coat, name]) => (
          <label key={coat} className="field small">
            <span>
              {name} <span className="for-readers">colour</span>
            </span>
            <input
              type="color"
              value={paint[coat]}
              onChange={({ target }) => onChange({ ...paint, [coat]: target.value })}
            />
          </label>
        ))}
      </div>
      <div className="row">
        {Object.entries(SCHEMES).map(([name, scheme]) => (
          <button
            key={name}
            type="button"
            className="scheme"
            title={name}
            aria-label={`${name} scheme`}
            aria-pressed={COATS.every(([coat]) => scheme[coat] === paint[coat])}
            style={{ backgroundImage: swatchOf(scheme) }}
            onClick={() => onChange(scheme)}
          />
        ))}
      </div>
    </div>
  );
}
