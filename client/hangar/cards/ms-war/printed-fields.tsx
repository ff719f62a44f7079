import { type Card, KEYWORDS, msWarCardSchema } from '#shared/formats/ms-war-card';
import { KEYWORD_TERMS, TYPE_NAMES } from '#shared/ms-war/names';
import { Pick } from '../../../ui/fields';
import { OptionalName } from '../../builder/live-fields';
import { numbersFrom, optionsOf, Words } from '../small-fields';
import type { CardEditing } from '../list/card-editing';
import { changesForType } from './vocabulary';

const { shape } = msWarCardSchema;

export function PrintedFields({ card, edit }: CardEditing<Card>) {
  return (
    <>
      <div className="small-fields">
        <Pick
          label="Card type"
          options={optionsOf(TYPE_NAMES)}
          value={card.type}
          onChange={(type) => edit(changesForType(card, type))}
        />
        <Words
          label="Corps symbol"
          schema={shape.corps}
          value={card.corps || undefined}
          onChange={(corps = '') => edit({ corps }, 'corps')}
        />
        <Pick label="Cost" options={numbersFrom(0, 20)} value={card.cost} onChange={(cost) => edit({ cost })} />
        {card.type === 'ms' && (
          <Pick
            label="Clash Points"
            options={numbersFrom(0, 20)}
            value={card.clash ?? 0}
            onChange={(clash) => edit({ clash })}
          />
        )}
      </div>
      {card.type === 'ms' && (
        <div className="small-fields">
          <Words
            label="Model number"
            placeholder="Needed to Upgrade"
            schema={shape.model.unwrap()}
            value={card.model}
            onChange={(model) => edit({ model }, 'model')}
          />
          <OptionalName label="Weapon" value={card.weapon} onChange={(weapon) => edit({ weapon }, 'weapon')} />
        </div>
      )}
      <div className="keyword-choices row" role="group" aria-label="Keywords">
        {KEYWORDS.map((keyword) => {
          const has = card.keywords.includes(keyword);
          const keywords = KEYWORDS.filter((each) => (each === keyword ? !has : card.keywords.includes(each)));
          return (
            <button
              key={keyword}
              className="small"
              title={KEYWORD_TERMS[keyword].summary}
              aria-pressed={has}
              onClick={() => edit({ keywords })}
            >
              {KEYWORD_TERMS[keyword].name}
            </button>
          );
        })}
      </div>
    </>
  );
}
