/** Such as "Amuro, Kai and Sayla". */
export const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
