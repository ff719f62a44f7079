import { type ReactNode, useLayoutEffect, useState } from 'react';
import { useSettings } from '../session/settings';
import { ONE_CLICK } from '../ui/one-click';
import { GUIDE_KEY } from './key';
import { type Control, type Guidance, type Instruction, press } from './lesson';
import type { Marks } from './memory';
import { ring, type Ringed } from './ring';
import './coach.css';

export interface GuideProps {
  marks: Marks;
  /** Null leaves the guide. */
  onMarks(marks: Marks | null): void;
}

/** The coach's own button, which Y presses. */
export interface Shortcut {
  label: string;
  take(): void;
}

interface CoachProps extends GuideProps {
  guidance: Guidance<unknown>;
  instruction: Instruction;
  shortcut?: Shortcut | undefined;
  /** Where to go from here, once the guide is over. */
  children?: ReactNode;
}

const PANEL = 'Guide';

export const pressInGuide = (name: string): Instruction => press([PANEL, name]);

function useRing(controls: Control[] = []): Ringed | null {
  const [ringed, setRinged] = useState<Ringed | null>(null);
  const spelt = JSON.stringify(controls);
  useLayoutEffect(() => ring(JSON.parse(spelt), setRinged), [spelt]);
  return ringed;
}

function Progress({ lessons }: Pick<Guidance<unknown>, 'lessons'>) {
  const done = lessons.filter(({ isDone }) => isDone).length;
  return (
    <p className="progress" role="img" aria-label={`${done} of ${lessons.length} lessons done`}>
      {lessons.map(({ title, isDone }) => (
        <i key={title} title={title} data-done={isDone} />
      ))}
    </p>
  );
}

/** A strip above the table, so that it covers no control. It knows no game. */
export function Coach({ guidance, marks, onMarks, children, ...asked }: CoachProps) {
  const { title, text, lessons, toRead, toSkip, isOver } = guidance;
  const next = toRead && { label: 'Next', take: () => onMarks({ ...marks, read: [...marks.read, toRead] }) };
  const [instruction, shortcut] = next ? [pressInGuide(next.label), next] : [asked.instruction, asked.shortcut];
  const still = useSettings(({ reducedMotion }) => reducedMotion);
  const ringed = useRing(instruction.controls);
  const {
    say = ringed && `Press “${ringed.name}”.`,
    keys = ringed?.key?.replace(/^[a-z]$/, (key) => key.toUpperCase()),
  } = instruction;
  return (
    <section className="coach" aria-label={PANEL} data-still={still}>
      <div className="stack tight">
        <h2 aria-live="polite">{title}</h2>
        <Progress lessons={lessons} />
      </div>
      <div className="stack tight grow">
        <p aria-live="polite" aria-atomic>
          {text}
        </p>
        <output>
          <strong>{say}</strong> {keys && <span className="keys small quiet">Keys: {keys}.</span>}
        </output>
      </div>
      <div className="stack tight" {...ONE_CLICK}>
        {shortcut && (
          <button aria-keyshortcuts={GUIDE_KEY} onClick={shortcut.take}>
            {shortcut.label} <kbd aria-hidden>{GUIDE_KEY.toUpperCase()}</kbd>
          </button>
        )}
        {isOver && children}
        <div className="row tight small">
          {toSkip && (
            <button className="grow" onClick={() => onMarks({ ...marks, skipped: [...marks.skipped, toSkip] })}>
              Skip lesson
            </button>
          )}
          <button className="grow" onClick={() => onMarks(null)}>
            {isOver ? 'Close the guide' : 'Leave the guide'}
          </button>
        </div>
      </div>
    </section>
  );
}
