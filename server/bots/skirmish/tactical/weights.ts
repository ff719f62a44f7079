/** Found by playing `greedy`. All is in army points, and harm done now counts as 1. */
export const WEIGHT = {
  /** The harm that a unit could do next turn from where it is left, and that its guns could do anywhere. */
  hope: 0.15,
  readiness: 0.15,
  /** The harm that it could be done before then. */
  risk: 1,
  /** An enemy's coming harm, which destroying it prevents. */
  relief: 0.7,
  /** What adds to a unit's stake: two turns' gain from its Orders, and guns twice as good as its side's. */
  orders: 6,
  firepower: 0.2,
  /** The pull of the enemy, and of the ground that wins the game, against `greedy`'s. */
  enemy: 1.2,
  post: 3,
  /** How much a lead adds to caution by the last round, and a deficit takes from it. */
  lead: 0.25,
  /** A Command Point, if kept. */
  commandPoint: 42,
};
