/** Found by playing `greedy`. Harm done now counts as 1, and all is in army points. */
export const WEIGHT = {
  /** The harm that a unit could do next turn from where it is left, and that its guns could do anywhere. */
  hope: 0.12,
  readiness: 0.15,
  /** The harm that it could be done before then. */
  risk: 0.9,
  /** An enemy's coming harm, which destroying it prevents. */
  relief: 0.5,
  /** What harm gains for being done to an enemy that the side can finish this turn. */
  focus: 0.2,
  /** A unit's stake grows by this for a side's only Commander, and by this for guns twice as good as usual. */
  commander: 3.5,
  firepower: 0.2,
  /** The pull of the enemy, and of the ground that wins the game, against `greedy`'s. */
  ground: 2,
  post: 2,
  /** How much a lead adds to caution by the last round, and a deficit takes from it. */
  lead: 0.25,
  /** A Command Point, if kept. */
  commandPoint: 70,
  deploy: 1,
  exact: 1,
  p: 2,
  daring: 0.4,
};
