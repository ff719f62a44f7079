/** The players' keys in every frozen database. */
export const [OWNER, FRIEND] = ['a'.repeat(48), 'b'.repeat(48)];
