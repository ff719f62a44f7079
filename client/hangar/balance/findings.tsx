import { balanceVerdict, type Contender, rateInWords, winRate } from '#shared/engine/win-rate';
import { counted } from '#shared/engine/words';
import type { BalanceNews } from '#shared/protocol/balance';

const along = (share: number) => `${share * 100}%`;

function Rate({ contender: { name, wins }, played, fair }: { contender: Contender; played: number; fair: number }) {
  const rated = winRate(wins, played);
  return (
    <li className="stack tight">
      <p className="row">
        <strong className="grow">
          <bdi>{name}</bdi>
        </strong>
        <span className="quiet">{counted(wins, 'win')}</span>
        {played > 0 && rateInWords(rated)}
      </p>
      <div className="win-rate" aria-hidden>
        <span className="interval" style={{ left: along(rated.low), right: along(1 - rated.high) }} />
        <span className="fair" style={{ left: along(fair) }} />
        {played > 0 && <span className="rate" style={{ left: along(rated.rate) }} />}
      </div>
    </li>
  );
}

export function Findings({ news, games, running }: { news: BalanceNews; games: number; running: boolean }) {
  const { contenders, played, draws, cutOff, decisions } = news;
  const facts = [
    `${played} of ${counted(games, 'game')} played`,
    draws > 0 && `${draws} drawn`,
    cutOff > 0 && `${cutOff} cut off as endless`,
    running && (decisions > 0 ? counted(decisions, 'decision') : 'waiting to start'),
    !running && played < games && 'stopped',
  ];
  return (
    <section className="stack balance" aria-label="Findings">
      <label className="field small quiet">
        {facts.filter(Boolean).join(' · ')}
        <progress max={games} value={played} />
      </label>
      <ul className="stack">
        {contenders.map((contender, place) => (
          <Rate key={place} contender={contender} played={played} fair={1 / contenders.length} />
        ))}
      </ul>
      <output className="notice">
        {played === 0 ? 'No game has ended yet.' : `${running ? 'So far: ' : ''}${balanceVerdict(contenders)}`}
      </output>
      <p className="small quiet">
        The true win rate is in the band 95 times in 100, and the line marks a fair share. Four times the games halve
        the band. People may play it differently.
      </p>
    </section>
  );
}
