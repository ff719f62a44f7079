import { BALANCE_PATH, type BalanceNews } from '#shared/protocol/balance';
import type { BalanceRequest } from '#shared/protocol/requests';
import { checkPassword, credentials } from './api';

const CUT_SHORT = 'The server cannot be reached, so the check has stopped.';

/** Resolves once every game has been played, or the signal has stopped the check. */
export async function checkBalance(
  request: BalanceRequest,
  signal: AbortSignal,
  onNews: (news: BalanceNews) => void,
): Promise<void> {
  await checkPassword();
  const response = await fetch(`/api${BALANCE_PATH}`, {
    method: 'POST',
    headers: { ...credentials(), 'content-type': 'application/json' },
    body: JSON.stringify(request),
    signal,
  }).catch(() => null);
  if (response && !response.ok) throw new Error((await response.json().catch(() => null))?.error ?? CUT_SHORT);

  const reader = response?.body?.pipeThrough(new TextDecoderStream()).getReader();
  const read = async () => (await reader?.read().catch(() => null))?.value;
  let latest: BalanceNews | undefined;
  let unfinishedLine = '';
  for (let text = await read(); text !== undefined; text = await read()) {
    const lines = (unfinishedLine + text).split('\n');
    unfinishedLine = lines.pop() ?? '';
    for (const line of lines) onNews((latest = JSON.parse(line) as BalanceNews));
    if (latest?.stopped) await reader?.cancel();
  }
  if (!signal.aborted && latest?.played !== request.games) throw new Error(latest?.stopped ?? CUT_SHORT);
}
