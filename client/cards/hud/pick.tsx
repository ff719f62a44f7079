import { useState } from 'react';
import type { Selection } from '#shared/cards/prompts';
import { ONE_CLICK } from '../../ui/one-click';
import { answer, useCardFocus } from '../focus';
import { CardButtons } from './card-button';
import { useCardIndex } from './card-index';
import { CardsDialog } from './cards-dialog';
import { KeyButton } from './key-button';

/** The button that sends the cards picked so far. */
export interface Confirmation {
  /** What pressing it does. */
  label: string;
  /** It gives something up, so the key that passes does not press it. */
  forgoes?: boolean;
  /** Why the rules would refuse these cards. */
  objection?: string | undefined;
}

interface PickProps {
  question: string;
  pick: Selection;
  /** Where the player can see the cards on offer. */
  where: 'table' | 'list' | 'dialog';
  confirmation: Confirmation;
}

function Confirm({ pick, confirmation: { label, forgoes, objection } }: Pick<PickProps, 'pick' | 'confirmation'>) {
  const cards = useCardFocus(({ picked }) => picked);
  const lacking = pick.least - cards.length;
  return (
    <>
      {objection && <output className="bad">{objection}</output>}
      <KeyButton
        hotkey={forgoes ? 'N' : 'Space'}
        className={forgoes ? 'main' : 'main primary'}
        disabled={lacking > 0 || objection !== undefined}
        onClick={() => answer({ type: 'pick', cards })}
      >
        <bdi>{lacking > 0 ? `Pick ${lacking}${cards.length > 0 ? ' more' : ''}` : label}</bdi>
      </KeyButton>
    </>
  );
}

export function Picking({ question, pick, where, confirmation }: PickProps) {
  const [isBrowsing, setBrowsing] = useState(where === 'dialog');
  const { nameOf } = useCardIndex();
  const byName = pick.among.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const confirm = <Confirm pick={pick} confirmation={confirmation} />;
  return (
    <>
      {where === 'list' && (
        <div className="scrolls answers">
          <CardButtons label="Cards on offer" cards={byName} />
        </div>
      )}
      {where === 'dialog' && <button onClick={() => setBrowsing(true)}>Show the cards</button>}
      {isBrowsing ? (
        <CardsDialog title={question} cards={byName} onClose={() => setBrowsing(false)}>
          <div className="row" {...ONE_CLICK}>
            <p className="quiet grow">
              {pick.among.length === 0 ? 'No card fits.' : 'Close this to look at the table.'}
            </p>
            {confirm}
          </div>
        </CardsDialog>
      ) : (
        confirm
      )}
    </>
  );
}
