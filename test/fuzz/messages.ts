const spot = { x: 1, y: 0, z: 1 };

/** A sound message of every type, for a seat at a tab's table. */
export const messagesFor = ({ promptId = 0, lobby }, seat, command = { type: 'pass' }) => ({
  decide: { promptId, command },
  motion: { promptId, motion: { type: 'roll', dice: 2, purpose: 'Luck' } },
  note: { text: 'Back on Friday' },
  'notes-read': {},
  chat: { text: 'Hello' },
  rename: { name: 'Quattro' },
  prefer: { askEverything: true },
  'stand-in': { seat, on: true },
  level: { seat, level: 'easy' },
  hint: { promptId },
  gesture: {
    pointer: spot,
    ghost: { unit: 'a', pose: { ...spot, facing: 0 } },
    ruler: [spot, spot],
    pinned: [[spot, spot]],
    ping: { at: spot, count: 1 },
  },
  'pick-army': { seat, army: 'zeon-scouts' },
  'pick-deck': { seat, deck: lobby?.game === 'ms-war' ? 'tidewatch' : 'blue-fleet' },
  'pick-teams': { seat, teams: ['zeon-scouts'] },
  allow: { setting: 'editWeapons' },
  ready: { ready: true, revision: lobby?.revision ?? 0 },
  ping: {},
});

/** By game, the least that opens a table. */
export const OPENINGS = {
  skirmish: { scenario: 'supply-depot' },
  'ms-war': { game: 'ms-war' },
  'gundam-war': { game: 'gundam-war' },
  campaign: { game: 'campaign', historical: true, teams: [['federation-picket'], ['zeon-scouts']] },
};
