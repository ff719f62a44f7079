import { Images } from 'lucide-react';
import { useCallback, useState } from 'react';
import { counted } from '#shared/engine/words';
import { SCAN_SIDE } from '#shared/protocol/assets';
import { droppedFiles } from '../../../models/dropped-files';
import { Dialog } from '../../../ui/dialog';
import { Findings } from '../../shelf/findings';
import { useDropping } from '../../shelf/use-dropping';
import { FileButton } from './file-button';
import { LARGEST_PICTURE, MOST_SCAN_FILES, PICTURE_ENDINGS } from './gathering';
import { addScans, useScanning, type Scanning } from './scanning';
import '../../shelf/shelf.css';

function Progress({ scanning: { cancel, matched, tried, added, problems, unmatched } }: { scanning: Scanning }) {
  if (cancel) {
    return (
      <div className="row">
        <label className="field grow">
          {matched === 0 ? 'Reading the files…' : `Uploading scans: ${tried} of ${matched}`}
          <progress max={matched || 1} value={tried} />
        </label>
        <button onClick={cancel}>Cancel</button>
      </div>
    );
  }
  return (
    <section className="import-report stack" aria-label="Scan report">
      <output>
        <strong>{counted(added, 'scan')} added.</strong>{' '}
        {tried < matched && `It stopped with ${matched - tried} to go.`}
      </output>
      <Findings lines={problems} kind="problem" of="the scans" />
      <Findings lines={unmatched} kind="unmatched file" of="the scans" />
    </section>
  );
}

/** Takes scans from anywhere on the page, and from its dialog. */
export function ScanTools({ id, disabled }: { id: string; disabled: boolean }) {
  const scanning = useScanning((all) => all[id]);
  const [isOpen, setOpen] = useState(false);
  const isBusy = Boolean(scanning?.cancel);
  const isOver = useDropping(
    useCallback(
      (drop: DataTransfer) => {
        setOpen(true);
        void addScans(id, droppedFiles(drop, { most: MOST_SCAN_FILES, advice: 'Drop a part of it.' }));
      },
      [id],
    ),
  );
  const pick = (files: File[]) => void addScans(id, files);
  return (
    <>
      <button disabled={disabled} onClick={() => setOpen(true)}>
        <Images size={16} /> {scanning?.cancel ? `Scans: ${scanning.tried} of ${scanning.matched}` : 'Add scans'}
      </button>
      {isOver && (
        <div className="drop-veil">{isBusy ? 'Wait for the scans under way' : 'Drop the scans to add them'}</div>
      )}
      {isOpen && (
        <Dialog title="Add scans" wide onClose={() => setOpen(false)}>
          <p className="quiet">
            Drop a folder, a zip or pictures of your own cards anywhere on this page. Each is matched by its file name
            to a card’s image, number or name, and shrunk to {SCAN_SIDE} pixels on its longer side before it is
            uploaded. A picture is a JPEG, PNG or WebP of at most {LARGEST_PICTURE / 1e6} MB.
          </p>
          <div className="row">
            <FileButton disabled={isBusy} onPick={pick}>
              Pick a folder
            </FileButton>
            <FileButton accept={[...PICTURE_ENDINGS, '.zip']} multiple disabled={isBusy} onPick={pick}>
              Pick pictures or a zip
            </FileButton>
          </div>
          {scanning && <Progress scanning={scanning} />}
        </Dialog>
      )}
    </>
  );
}
