import type { CardEvent } from '#shared/cards/events';
import { Log } from '../../session/hud/log';
import { Mentioning } from './mention';

const wordsOf = (event: CardEvent, text: string) =>
  'cards' in event ? (
    <>
      {event.byHand && event.type !== 'note' && <span className="badge">By hand</span>}{' '}
      <Mentioning text={text} cards={event.cards} />
    </>
  ) : (
    text
  );

export const CardLog = () => <Log label="Game log" wordsOf={wordsOf} />;
