/** The players' keys in every frozen database. */
export const [OWNER, FRIEND, COLLECTOR] = ['a', 'b', 'c'].map((letter) => letter.repeat(48));
