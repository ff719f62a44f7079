import { locate, nameOf } from '#shared/cards/board';
import { sentence } from '#shared/cards/text';
import { clausesOf } from '#shared/ms-war/text/phrases';
import type { DuelView } from '#shared/ms-war/view';
import { Chain, MANUAL_TEXT } from '../chain';
import { BattlePanel } from './battle-panel';
import { useOutlook } from './use-outlook';

export function Situation({ view }: { view: DuelView }) {
  const { defenders, outlook } = useOutlook(view);
  const links = view.chain.toReversed().map(({ seat, from, self, target, effects, manual, resolving = false }) => {
    const own = locate(view, self)?.laid;
    const clauses = clausesOf(effects, { self: own?.card ? nameOf(view, own) : 'itself', target: 'it' });
    const does = [...clauses.map(sentence), ...(manual ? [MANUAL_TEXT] : [])].join(' ');
    return { seat, from, label: nameOf(view, from), targets: target === null ? [] : [target], resolving, does };
  });
  return (
    <>
      <BattlePanel view={view} picked={defenders} outlook={outlook} />
      <Chain view={view} name="Effect Chain" links={links} />
    </>
  );
}
