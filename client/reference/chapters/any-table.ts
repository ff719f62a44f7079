import type { Chapter } from '../book';

export const anyTable: Chapter = {
  title: 'At any table',
  entries: [
    {
      title: 'Taking back',
      facts: 'Ctrl+Z',
      aliases: ['undo', 'misclick', 'mistake', 'rewind'],
      body: [
        'Take back, in the top bar, undoes your latest decision. It is free until a roll, a reveal, an overruling or another player’s decision. Past one of those, the others must agree.',
        'Dice never rewind, so a second attempt gets new ones.',
      ],
    },
    {
      title: 'Conceding and agreeing a draw',
      aliases: ['resign', 'surrender', 'give up', 'quit'],
      body: [
        'Both are under This match, the flag in the top bar. A draw needs everyone to agree. A concession cannot be taken back.',
      ],
    },
    {
      title: 'Leaving and coming back',
      aliases: ['save', 'load', 'resume', 'pause', 'reconnect'],
      body: [
        'Every decision is saved as you make it. Close the page at any moment, and My tables brings you back to the same question. It also has the private link that opens your tables on another device.',
      ],
    },
    {
      title: 'Fair dice and replays',
      aliases: ['random', 'seed', 'cheat', 'luck'],
      body: [
        'Every die and shuffle follows from one seed, fixed before play. This match, the flag in the top bar, shows its hash from the start and the seed at the end. It also has the link to the replay.',
      ],
    },
  ],
};
