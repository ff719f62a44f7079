import type { Special } from '../hooks';

export const swiftStrike: Special<'swift-strike'> = {
  name: 'Swift Strike',
  summary: 'If every Unit in its squad has this, the squad deals its damage first. Units that it destroys deal none.',
  squad: { strikesFirst: true },
};
