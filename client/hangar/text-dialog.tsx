import type { Army } from '#shared/formats/army';
import { writeArmyText } from '#shared/formats/army-text';
import { Dialog } from '../ui/dialog';
import { useCopy } from '../ui/use-copy';
import { useHangar } from './state';

export function TextDialog({ army, onClose }: { army: Army; onClose(): void }) {
  const stock = useHangar((hangar) => hangar.stock);
  const text = writeArmyText(army, stock);
  const { field, copy, isCopied } = useCopy<HTMLTextAreaElement>(text);
  return (
    <Dialog title="Copy as text" wide onClose={onClose}>
      <label className="field">
        Army list
        <textarea ref={field} className="army-text" rows={18} readOnly value={text} />
      </label>
      <div className="row">
        <button className="primary" onClick={copy}>
          {isCopied ? 'Copied' : 'Copy'}
        </button>
        <span className="quiet grow">
          {army.profiles
            ? 'The list only names your custom units. For a friend who lacks them, share or export the army.'
            : '“Paste a list” in any hangar reads it back.'}
        </span>
      </div>
    </Dialog>
  );
}
