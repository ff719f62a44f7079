/** With `report`, the replay opens at its end with the battle report showing. */
export const replayPath = (table: string, secret: string, report = false): string =>
  `/replays/${table}${report ? '?report' : ''}#replay=${secret}`;
