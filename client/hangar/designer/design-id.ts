/** For `newDesign` and its like, which are pure and so cannot draw one. */
export function freshDesignId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return `custom-${[...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
