import { HEARTBEAT_MS } from '../../domain/api/sync.ts';
import type { AccountApi } from '../api/account-api.ts';
import { unreachable } from '../api/api-error.ts';

/**
 * Passes on the data of each server-sent event, and rejects when the stream ends or falls silent.
 * EventSource would not say whether it closed for a 401.
 */
export async function followChanges(
  api: Pick<AccountApi, 'openChangeStream'>,
  stop: AbortSignal,
  onEvent: (data: string) => void,
): Promise<never> {
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  stop.addEventListener('abort', hangUp);
  let silence = setTimeout(hangUp, 2 * HEARTBEAT_MS);
  try {
    const { body } = await api.openChangeStream(connection.signal);
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, 2 * HEARTBEAT_MS);
      const lines = (unfinished + chunk.value).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) if (line.startsWith('data: ')) onEvent(line.slice('data: '.length));
    }
    throw unreachable();
  } finally {
    clearTimeout(silence);
    stop.removeEventListener('abort', hangUp);
  }
}
