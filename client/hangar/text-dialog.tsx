import type { Army } from '#shared/formats/army';
import { writeArmyText } from '#shared/formats/army-text';
import { writeDeckText } from '#shared/formats/card-files/write-deck-text';
import type { Deck } from '#shared/formats/cards';
import { isArmy } from '#shared/protocol/hangar';
import { Dialog } from '../ui/dialog';
import { useCopy } from '../ui/use-copy';
import { useHangar, type Stock } from './state';

const written = (file: Army | Deck, stock: Stock) =>
  isArmy(file)
    ? { label: 'Army list', text: writeArmyText(file, stock), custom: file.profiles && 'units' }
    : { label: 'Deck list', text: writeDeckText(file, stock), custom: file.cards && 'cards' };

export function TextDialog({ file, onClose }: { file: Army | Deck; onClose(): void }) {
  const stock = useHangar((hangar) => hangar.stock);
  const { label, text, custom } = written(file, stock);
  const { field, copy, isCopied } = useCopy<HTMLTextAreaElement>(text);
  return (
    <Dialog title="Copy as text" wide onClose={onClose}>
      <label className="field">
        {label}
        <textarea ref={field} className="army-text" rows={18} readOnly value={text} />
      </label>
      <div className="row">
        <button className="primary" onClick={copy}>
          {isCopied ? 'Copied' : 'Copy'}
        </button>
        <span className="quiet grow">
          {custom
            ? `The list only names your custom ${custom}. For a friend who lacks them, use Share or Export.`
            : 'Pasted into any hangar, it is read back.'}
        </span>
      </div>
    </Dialog>
  );
}
