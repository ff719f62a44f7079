import { range } from '#shared/engine/collections';
import type { Token } from './unit-tokens';

export function TokenIcons({ tokens }: { tokens: Token[] }) {
  return tokens.map(({ icon: Icon, name, tone }, index) => (
    <span key={index} className={`token ${tone ?? ''}`} title={name}>
      <Icon size={12} strokeWidth={2.5} />
      <span className="for-readers">{name}</span>
    </span>
  ));
}

export function TokenWords({ tokens }: { tokens: Token[] }) {
  if (tokens.length === 0) return null;
  return (
    <span className="token-words">
      {tokens.map(({ icon: Icon, name, tone }, index) => (
        <span key={index} className={`token ${tone ?? ''}`}>
          <Icon size={11} strokeWidth={2.5} /> {name}
        </span>
      ))}
    </span>
  );
}

export function Pips({ now, most }: { now: number; most: number }) {
  return (
    <span className="pips">
      {range(most).map((pip) => (
        <i key={pip} data-lost={pip >= now} />
      ))}
      <span className="for-readers">
        Integrity {now} of {most}
      </span>
    </span>
  );
}
