import { nameOf } from '#shared/cards/board';
import type { Copy } from '#shared/cards/copy';
import { counted, listed } from '#shared/engine/words';
import type { DuelPrompt } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';
import type { Confirmation } from '../pick';

/** What sending these cards would do. */
export function confirmationOf(view: DuelView, { kind }: DuelPrompt, picked: Copy[]): Confirmation {
  const names = picked.map((copy) => nameOf(view, copy));
  const either = (some: string, none: string) => ({ label: picked.length > 0 ? some : none });
  switch (kind) {
    case 'mulligan':
      return either(`Redraw ${counted(picked.length, 'card')}`, 'Keep this hand');
    case 'material-up':
      return either(`Make ${listed(names)} a Material`, 'Keep every card');
    case 'material-take':
      return either(`Take ${listed(names)}`, 'Take none');
    case 'defend':
      return { ...either(`Defend with ${names.join(', then ')}`, 'Do not defend'), forgoes: picked.length === 0 };
    case 'discard':
      return { label: `Discard ${listed(names)}` };
    case 'search':
      return { ...either(`Take ${listed(names)}`, 'Take nothing'), forgoes: picked.length === 0 };
    default:
      return { label: `Target ${listed(names)}` };
  }
}
