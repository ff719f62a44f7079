/** Such as "Amuro, Kai and Sayla". */
export const listed = (names: string[]): string =>
  names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const withSign = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
