import { useState, type FormEvent } from 'react';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/states';
import { useTask } from '../../ui/use-task';
import { bringIn, readFiles } from './importing';

export function PasteDialog({ title, label, onClose }: { title: string; label: string; onClose(): void }) {
  const [text, setText] = useState('');
  const { run, busy, error } = useTask();

  function submit(event: FormEvent) {
    event.preventDefault();
    run(async () => {
      const imported = await readFiles([new File([text], 'Pasted list')]);
      // The dialog stays open, so that the text can be mended.
      if (imported.every(({ files }) => files.length === 0)) {
        throw new Error(imported.flatMap(({ problems }) => problems).join('\n'));
      }
      onClose();
      await bringIn(imported);
    });
  }

  return (
    <Dialog title={title} wide onClose={onClose}>
      <form className="stack paste-form" onSubmit={submit}>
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
            Add to my hangar
          </button>
        </div>
      </form>
    </Dialog>
  );
}
