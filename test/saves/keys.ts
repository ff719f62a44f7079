/** The players' keys in every frozen database. */
export const [OWNER, FRIEND, COLLECTOR, DUELLIST] = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(48));
