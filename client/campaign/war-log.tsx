import type { CampaignEvent, CampaignView } from '#shared/campaign/play';
import { holdsEveryKey, seatsPlaying } from '#shared/campaign/turn/victory';
import { type PastBattle, sideName } from '#shared/campaign/war';
import { Log } from '../session/hud/log';
import { SideMark } from '../ui/side-mark';
import { BattleLink } from './battle-link';
import { useWarStage } from './presenter';
import { latestNews } from './turns';

const HOW = { table: '', bots: ', fought by the computer', typed: ', typed in' };

export const BattleList = ({ view, battles }: { view: CampaignView; battles: PastBattle[] }) =>
  battles.length > 0 && (
    <ul className="small" aria-label="Battles">
      {battles.map(({ number, name, round, how, winners: [winner] }) => (
        <li key={number}>
          <SideMark seat={winner ?? null} />{' '}
          <BattleLink number={number}>
            <bdi>{name}</bdi>
          </BattleLink>{' '}
          <span className="quiet">
            Round {round}: {winner === undefined ? 'drawn' : `won by ${sideName(view, winner)}`}
            {HOW[how]}.
          </span>
        </li>
      ))}
    </ul>
  );

const wordsOf = (event: CampaignEvent, text: string) =>
  'battle' in event && event.battle !== undefined ? <BattleLink number={event.battle}>{text}</BattleLink> : text;

/** The battles and captures of each side's latest turn, and who is about to win. */
export function Headlines({ view }: { view: CampaignView }) {
  const leader = view.result ? undefined : seatsPlaying(view).find((seat) => holdsEveryKey(view, seat));
  const news = latestNews(useWarStage(({ log }) => log)).filter(({ type }) => type === 'result' || type === 'capture');
  if (news.length === 0 && leader === undefined) return null;
  return (
    <section className="stack tight" aria-label="Latest news">
      <h3>Latest news</h3>
      {leader !== undefined && (
        <p className="notice small">
          {sideName(view, leader)} holds every key Base, and wins if it still does when its next turn starts.
        </p>
      )}
      {news.map((event, place) => (
        <p key={place} className="small">
          <SideMark seat={event.seat} /> <bdi>{wordsOf(event, event.text)}</bdi>
        </p>
      ))}
    </section>
  );
}

export function WarLog({ view }: { view: CampaignView }) {
  return (
    <>
      {view.battles.length > 0 && (
        <details className="scrolls battles">
          <summary>All battles ({view.battles.length})</summary>
          <BattleList view={view} battles={view.battles} />
        </details>
      )}
      <Log label="War log" wordsOf={wordsOf} />
    </>
  );
}
