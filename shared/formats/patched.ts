/** A copy with these changes. A field that is set to undefined is left out, as it is in a file. */
export const patched = <T extends object>(thing: T, changes: { [Key in keyof T]?: T[Key] | undefined }): T =>
  Object.fromEntries(Object.entries({ ...thing, ...changes }).filter(([, value]) => value !== undefined)) as T;
