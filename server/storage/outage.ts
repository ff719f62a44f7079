const SENTENCES = {
  full: 'The server’s disk is full, so that could not be saved. Try again when its host has made room.',
  unreachable: 'The server cannot use its database just now, so that was not done. Try again in a moment.',
};

/** Storage has failed for a reason that lies outside Sortie, and that will pass. Its message is fit for a player. */
export class Outage extends Error {
  constructor(kind: keyof typeof SENTENCES, cause: unknown) {
    super(SENTENCES[kind], { cause });
  }
}

/** For whoever runs the server, who needs the database's own words. */
export function causeOf(error: unknown): string {
  const { message, code } = (error instanceof Outage ? error.cause : error) as NodeJS.ErrnoException;
  return message || String(code);
}
