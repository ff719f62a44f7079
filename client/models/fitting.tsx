import { type ReactNode, useEffect, useState } from 'react';
import { type Stance, UP_AXES } from '#shared/formats/model';
import { Spinner } from '../hangar/preview/spinner';
import type { Display } from '../hangar/preview/showcase';
import { Boundary } from '../ui/boundary';
import '../hangar/preview/preview.css';
import type { Sculpture } from './sculpture';
import { cellOf, stanceSheet, TURNS } from './stance-sheet';

/** What the dialog hands to either kind of fitting. */
export interface Subject {
  sculpture: Sculpture;
  hash: string;
  /** Of its file. */
  name: string;
  notes: string[];
  /** The button that leads back to the list. */
  back: ReactNode;
}

interface FittingProps extends Subject {
  stance: Stance;
  onStance(stance: Stance): void;
  display(): Display;
  caption: string;
  onDone(): void;
  children: ReactNode;
}

/** Each way up and each way round is a picture, so one click puts either right. */
function StanceButtons({ sculpture, stance, onStance }: Pick<FittingProps, 'sculpture' | 'stance' | 'onStance'>) {
  const [sheet, setSheet] = useState<string | null>(null);
  useEffect(() => {
    const request = requestAnimationFrame(() => setSheet(stanceSheet(sculpture)));
    return () => cancelAnimationFrame(request);
  }, [sculpture]);
  function button({ up, turn }: Stance, text: string, label: string) {
    const backgroundPosition = cellOf({ up, turn });
    return (
      <button
        key={text}
        type="button"
        aria-label={label}
        aria-pressed={up === stance.up && turn === stance.turn}
        onClick={() => onStance({ up, turn })}
      >
        <span style={sheet ? { backgroundImage: `url(${sheet})`, backgroundPosition } : {}} />
        {text}
      </button>
    );
  }
  return (
    <>
      <fieldset className="stances">
        <legend>Which stands upright?</legend>
        {UP_AXES.map((up) => button({ up, turn: stance.turn }, up.toUpperCase(), `${up.toUpperCase()} up`))}
      </fieldset>
      <fieldset className="stances">
        <legend>Which faces you?</legend>
        {TURNS.map((turn) => button({ up: stance.up, turn }, `${turn}°`, `Turned ${turn}°`))}
      </fieldset>
    </>
  );
}

export function Fitting({
  sculpture,
  notes,
  back,
  stance,
  onStance,
  display,
  caption,
  onDone,
  children,
}: FittingProps) {
  return (
    <>
      <div className="fitting">
        <div className="stack tight">
          <div className="turntable">
            <Boundary fallback={<p className="quiet">This browser cannot show the model in 3D.</p>}>
              <Spinner label="The model, beside a base and the rules silhouette" display={display} still />
            </Boundary>
          </div>
          <p className="quiet small">{caption}</p>
        </div>
        <div className="stack">
          <StanceButtons {...{ sculpture, stance, onStance }} />
          {children}
        </div>
      </div>
      {notes.length > 0 && (
        <ul className="notice small" aria-label="About the upload">
          {notes.map((note, index) => (
            <li key={index}>{note}</li>
          ))}
        </ul>
      )}
      <div className="row">
        {back}
        <span className="grow" />
        <button type="button" className="primary" onClick={onDone}>
          Use this model
        </button>
      </div>
    </>
  );
}
