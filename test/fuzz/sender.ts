import { expect } from 'vitest';
import { SERVER_FAULT } from '../../server/tables/work-queue';

const BELOW_ERROR = /^\{"level":("(trace|debug|info|warn)"|[1-4]0),/;

/** Sends what the fuzzers make up to a test server, and throws at any sign of a fault in it. */
export function senderTo(server) {
  let read = 0;

  function expectQuietLog() {
    const news = server.errors.slice(read);
    read = server.errors.length;
    const errors = news.split('\n').filter((line) => line && !BELOW_ERROR.test(line));
    if (errors.length > 0) throw new Error(`The server logged: ${errors[0].replace(/"time":\d+,/, '')}`);
  }

  /** Gives the refusals that a tab has had since, once the table has shown that it still answers. */
  async function refusalsAfter(tab, send) {
    const before = tab.received.length;
    send();
    await tab.catchUp().finally(expectQuietLog);
    const reasons = tab.received
      .slice(before)
      .flatMap(({ type, message }) => (type === 'refused' ? message.reason : []));
    expect(reasons).not.toContain(SERVER_FAULT.refused);
    return reasons;
  }

  return {
    message: (tab, type, message) => refusalsAfter(tab, () => tab.send(type, message)),

    /** What is no message at all may cost its sender the socket, so another tab is asked whether the table answers. */
    async frame(tab, witness, bytes) {
      tab.room.connection.send(bytes);
      await tab.catchUp().catch(() => {});
      await refusalsAfter(witness, () => {});
    },

    async request({ key }, path, body, type = 'application/json') {
      const leaving = new AbortController();
      const response = await fetch(`${server.url}/api${path}`, {
        method: body === undefined ? 'GET' : 'POST',
        headers: { authorization: `Bearer ${key}`, 'content-type': type },
        body,
        signal: leaving.signal,
      });
      // A balance check would go on until its games were over.
      const answer = response.headers.get('content-type').includes('ndjson') ? leaving.abort() : await response.json();
      expectQuietLog();
      expect(response.status, answer?.error).toBeLessThan(500);
      if (!response.ok) expect(answer.error).not.toMatch(/\n\s+at |Cannot read|is not a function/);
      return response.ok;
    },
  };
}
