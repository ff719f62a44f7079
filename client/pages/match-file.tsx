import { useState } from 'react';
import { isRefusal } from '#shared/engine/refusal';
import { checkAnyMatch } from '#shared/formats/any-match';
import { LARGEST_MATCH_FILE } from '#shared/formats/match';
import { overLimit, readJson } from '#shared/formats/read-file';
import { replayOf, type Replay } from '#shared/engine/replay';
import { AnyReplay } from '../review/any-replay';
import { Page } from '../ui/page';
import { Failure } from '../ui/states';
import { useTask } from '../ui/use-task';

async function read(file: File): Promise<Replay> {
  const isTooLarge = file.size > LARGEST_MATCH_FILE;
  const json = isTooLarge
    ? overLimit(LARGEST_MATCH_FILE)
    : readJson(new Uint8Array(await file.arrayBuffer()), LARGEST_MATCH_FILE);
  const record = isRefusal(json) ? json : checkAnyMatch(json.value);
  if (isRefusal(record)) throw new Error(`${file.name}: ${record.refused}`);
  return replayOf(record);
}

export default function MatchFile() {
  const [replay, setReplay] = useState<Replay>();
  const { run, busy, error } = useTask();
  if (replay) return <AnyReplay replay={replay} table={null} opensAtReport={false} />;

  function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // Or picking the same file again, once mended, would raise no event.
    input.value = '';
    if (file) run(() => read(file).then(setReplay));
  }

  return (
    <Page title="Open a match file">
      <div className="card stack narrow">
        <p>
          Watch a match that was saved from a replay on any Sortie server. Your browser reads the file and checks its
          dice; the file is not uploaded.
        </p>
        <label className="field">
          Match file, of up to {LARGEST_MATCH_FILE / 1e6} MB
          <input type="file" accept=".json,application/json" disabled={busy} onChange={({ target }) => open(target)} />
        </label>
        {busy && <output>Reading it…</output>}
        <Failure message={error} />
      </div>
    </Page>
  );
}
