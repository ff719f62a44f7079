import type { Chapter } from '../book';

export const cardTable: Chapter = {
  title: 'At the card table',
  entries: [
    {
      title: 'Priority and stops',
      aliases: ['pass', 'respond'],
      body: [
        'The player with priority may play something, or pass. You get it whenever your opponent plays something that can be answered, and at your stops, which you choose in the top bar.',
        'By default the game waits at a stop even if you have nothing to play, so a pause tells nothing about your hand.',
      ],
    },
    {
      title: 'Manual cards',
      aliases: ['by hand', 'imported', 'Dispute'],
      body: [
        'The referee cannot read the text of every imported card. It still enforces the cost, figures, timing and keywords, and the card’s player carries out the rest by hand. The opponent may dispute the last thing so done.',
      ],
    },
  ],
};
