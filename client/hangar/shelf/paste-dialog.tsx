import { useRef, useState, type FormEvent } from 'react';
import { sum } from '#shared/engine/collections';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/states';
import { useTask } from '../../ui/use-task';
import { bringIn, readFiles } from './importing';

/** A text area has no line numbers, so the line that a problem names is selected. */
function selectLineOf(problem: string, area: HTMLTextAreaElement): void {
  const place = Number(/^Line (\d+)/.exec(problem)?.[1]) - 1;
  const lines = area.value.split('\n');
  const line = lines[place];
  if (line === undefined) return;
  const start = sum(lines.slice(0, place).map(({ length }) => length + 1));
  area.setSelectionRange(start, start + line.length);
  area.scrollTop = (area.scrollHeight * place) / lines.length - area.clientHeight / 2;
  area.focus();
}

export function PasteDialog({ title, label, onClose }: { title: string; label: string; onClose(): void }) {
  const [text, setText] = useState('');
  // The text whose problems have been shown. Sent again unchanged, it is taken as it is.
  const [faulted, setFaulted] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const { run, busy, error } = useTask();

  function submit(event: FormEvent) {
    event.preventDefault();
    run(async () => {
      const imported = await readFiles([new File([text], 'Pasted list')]);
      // The dialog stays open, so that the text can be mended.
      const problems = imported.flatMap((each) => each.problems);
      const isUsable = imported.some(({ files }) => files.length > 0);
      if (!isUsable || (problems.length > 0 && text !== faulted)) {
        if (isUsable) setFaulted(text);
        const area = form.current?.querySelector('textarea');
        if (area) selectLineOf(problems[0] ?? '', area);
        throw new Error(problems.join('\n'));
      }
      onClose();
      await bringIn(imported);
    });
  }

  return (
    <Dialog title={title} wide onClose={onClose}>
      <form ref={form} className="stack paste-form" onSubmit={submit}>
        <label className="field">
          {label}
          <textarea
            ref={(area) => area?.setAttribute('autofocus', '')}
            className="army-text"
            rows={16}
            required
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <Failure message={error} />
        <div className="row">
          <button className="primary" disabled={busy}>
            {text === faulted ? 'Add it anyway' : 'Add to my hangar'}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
