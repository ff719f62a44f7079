import type { ReactNode } from 'react';
import { cardPictures } from '#shared/formats/card-fields';
import { Failure } from '../../../ui/states';
import { useTask } from '../../../ui/use-task';
import { PaintPicker } from '../../preview/paint-picker';
import { useHangar } from '../../state';
import { FileButton } from '../scans/file-button';
import { PICTURE_ENDINGS } from '../scans/gathering';
import { sendScan, withScans } from '../scans/sending';
import { Maybe, Words } from '../small-fields';
import type { CardEditing } from './card-editing';
import type { Common } from './common-fields';

export function LookFields({
  listId,
  card,
  edit,
  children,
}: CardEditing<Common> & { listId: string; children: ReactNode }) {
  const profiles = useHangar(({ stock }) => stock.profiles);
  const { run, busy, error } = useTask();
  const { art } = card;
  const paint = art && (art.paint ?? profiles.get(art.profile)?.miniature.paint);
  const attach = ([file]: File[]) =>
    file && run(async () => withScans(listId, new Map([[card.number, await sendScan(file)]])));
  return (
    <>
      <div className="small-fields">
        <Maybe
          label="Miniature that poses"
          none="Chosen by its name"
          options={[...profiles.values()].map(({ id, name }) => [name, id])}
          value={art?.profile}
          onChange={(profile) => edit({ art: profile === undefined ? undefined : { ...art, profile } })}
        />
        <Words
          label="File name of its scan"
          schema={cardPictures.image.unwrap()}
          value={card.image}
          onChange={(image) => edit({ image }, 'image')}
        />
        {children}
      </div>
      {art && paint && (
        <PaintPicker paint={paint} onChange={(picked) => edit({ art: { ...art, paint: picked } }, 'paint')} />
      )}
      <div className="row">
        <FileButton accept={PICTURE_ENDINGS} disabled={busy} onPick={attach}>
          {card.scan ? 'Replace its scan' : 'Give it a scan'}
        </FileButton>
        {card.scan && <button onClick={() => edit({ scan: undefined })}>Remove its scan</button>}
      </div>
      <Failure message={error} />
    </>
  );
}
