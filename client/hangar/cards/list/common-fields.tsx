import { useId } from 'react';
import { refuse } from '#shared/engine/refusal';
import { cardNumber, LONGEST_CARD_TEXT } from '#shared/formats/card-fields';
import type { AnyCard } from '#shared/formats/cards';
import { Explained, Pick } from '../../../ui/fields';
import { LiveField, RequiredName } from '../../builder/live-fields';
import type { CardEditing } from './card-editing';

/** The fields that a card of any game has. */
export type Common = Pick<AnyCard, 'name' | 'number' | 'manual' | 'text' | 'art' | 'scan' | 'image'>;

export function NameFields({ card, edit, isTaken }: CardEditing<Common> & { isTaken(number: string): boolean }) {
  function readNumber(typed: string) {
    const number = typed.trim();
    if (number !== card.number && isTaken(number)) return refuse('Another card has that number.');
    if (!number) return refuse('A card needs a number.');
    return cardNumber.safeParse(number).data ?? refuse('That word cannot be a card’s number.');
  }
  return (
    <div className="small-fields card-names">
      <RequiredName label="Name" value={card.name} onChange={(name) => edit({ name }, 'name')} />
      <LiveField<string>
        label="Number"
        maxLength={cardNumber.maxLength ?? undefined}
        value={card.number}
        read={readNumber}
        onChange={(number) => edit({ number }, 'number')}
      />
    </div>
  );
}

const MEANINGS = {
  automatic: 'The table enforces all that is set below. Its text is only flavour.',
  manual: 'The table enforces its cost, keywords and any abilities below. Its player carries out its text by hand.',
};

export function TextFields({ card, edit }: CardEditing<Common>) {
  const text = useId();
  return (
    <>
      <Explained means={MEANINGS[card.manual ? 'manual' : 'automatic']}>
        <div className="small-fields">
          <Pick
            label="It is played"
            options={[
              ['Automatically', false],
              ['Manually', true],
            ]}
            value={card.manual}
            onChange={(manual) => edit({ manual })}
          />
        </div>
      </Explained>
      <div className="small-fields">
        <div className="field">
          <label htmlFor={text}>Text</label>
          <textarea
            id={text}
            className="army-text"
            dir="auto"
            rows={3}
            maxLength={LONGEST_CARD_TEXT}
            value={card.text ?? ''}
            onChange={({ target }) => edit({ text: target.value || undefined }, 'text')}
          />
        </div>
      </div>
    </>
  );
}
