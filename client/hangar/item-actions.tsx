import { ClipboardList, Copy, Download, Play, Printer, Scale, Share2, Trash2, type LucideIcon } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useLocation } from 'wouter';
import { problemsOfMap } from '#shared/campaign/map-check';
import { isArmy, isCampaignMap, isDeck, isScenario, isUnits, type Item } from '#shared/protocol/hangar';
import { ONE_CLICK } from '../ui/one-click';
import { useTask } from '../ui/use-task';
import { exportFile } from './exporting';
import { pathOf, titleOf } from './files';
import { ShareDialog } from './share-dialog';
import { shelfOf } from './shelves';
import { duplicate, remove } from './store';
import { TextDialog } from './text-dialog';

const BalanceDialog = lazy(() => import('./balance/balance-dialog'));

/** In an editor the buttons have words, and lead on to a copy or back to the shelf. On the shelf they are icons. */
export function ItemActions({ item: { id, file }, inEditor }: { item: Item; inEditor?: boolean }) {
  const [, go] = useLocation();
  const [dialog, setDialog] = useState<'share' | 'text' | 'balance'>();
  const exporting = useTask();
  const hasText = isArmy(file) || isDeck(file);
  const close = () => setDialog(undefined);

  const action = (label: string, Icon: LucideIcon, onClick: () => void, disabled = false) =>
    inEditor ? (
      <button title={label} disabled={disabled} onClick={onClick}>
        <Icon size={16} /> {label}
      </button>
    ) : (
      <button
        className="icon"
        title={label}
        aria-label={`${label}: ${titleOf(file)}`}
        disabled={disabled}
        onClick={onClick}
      >
        <Icon size={16} />
      </button>
    );

  function copy() {
    const made = duplicate(file);
    if (inEditor) go(pathOf({ id: made, file }));
  }

  function discard() {
    if (inEditor) go(shelfOf(file));
    remove(id);
  }

  return (
    <>
      <div className="item-actions row" {...ONE_CLICK}>
        {isScenario(file) && !inEditor && action('Set up a table', Play, () => go(`/new?hangar=${id}`))}
        {isDeck(file) && !inEditor && action('Set up a table', Play, () => go(`/new/${file.game}?deck=${id}`))}
        {isCampaignMap(file) &&
          !inEditor &&
          action('Start a campaign', Play, () => go(`/new/campaign?map=${id}`), problemsOfMap(file).length > 0)}
        {(isScenario(file) || isArmy(file)) && action('Balance check', Scale, () => setDialog('balance'))}
        {action('Duplicate', Copy, copy)}
        {action('Share', Share2, () => setDialog('share'))}
        {action('Export', Download, () => exporting.run(() => exportFile(titleOf(file), file)), exporting.busy)}
        {hasText && action('Copy as text', ClipboardList, () => setDialog('text'))}
        {(isArmy(file) || isUnits(file)) && action('Print', Printer, () => go(`/hangar/print/${id}`))}
        {action('Delete', Trash2, discard)}
      </div>
      {dialog === 'share' && <ShareDialog id={id} title={titleOf(file)} onClose={close} />}
      {dialog === 'text' && hasText && <TextDialog file={file} onClose={close} />}
      <Suspense>
        {dialog === 'balance' && (
          <BalanceDialog
            name={titleOf(file)}
            subject={isArmy(file) ? { id, army: file } : { scenario: { hangar: id } }}
            onClose={close}
          />
        )}
      </Suspense>
    </>
  );
}
