/** The players' keys in every frozen database. */
export const [OWNER, FRIEND, COLLECTOR, DUELLIST, GENERAL] = [...'abcde'].map((letter) => letter.repeat(48));
