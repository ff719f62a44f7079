/** The first number of the form NEW-001 that no card has. */
export function freshNumber(taken: ReadonlySet<string>): string {
  for (let serial = 1; ; serial++) {
    const number = `NEW-${`${serial}`.padStart(3, '0')}`;
    if (!taken.has(number)) return number;
  }
}
