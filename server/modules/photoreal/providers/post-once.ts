import { ProviderFailure } from './failure.ts';

/** Room for a 2K PNG in base64, with the drafts that a thinking model sends beside it. */
export const MAX_REPLY_BYTES = 48 * 1024 * 1024;

/** These arise before a byte of the request has left. */
const NOT_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SSL|^UNABLE_TO_/;
/** Node's fetch gives up by itself after five minutes of silence. */
const GAVE_UP = /^UND_ERR_(HEADERS|BODY)_TIMEOUT$/;

export interface Connection {
  baseUrl: string;
  key: string | undefined;
  timeoutMs: number;
}

interface Post {
  headers: Record<string, string>;
  body: string | FormData;
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

export interface Answer {
  status: number;
  headers: Headers;
  /** Undefined if the body is not JSON, as a proxy's error page is not. */
  json: unknown;
}

/** One request, never repeated. A redirect is not followed, since her photo and the key would go with it. */
export async function postOnce(url: string, { headers, body, timeoutMs, signal }: Post): Promise<Answer> {
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  const timer = setTimeout(stop, timeoutMs);
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: stopper.signal,
    });
    return {
      status: response.status,
      headers: response.headers,
      json: parseJson(await readCapped(response)),
    };
  } catch (error) {
    if (error instanceof ProviderFailure) throw error;
    if (signal?.aborted) throw new ProviderFailure('cancelled', 'The call was cancelled');
    if (stopper.signal.aborted) throw new ProviderFailure('timed-out', `No answer in ${timeoutMs / 1000} s`);
    throw networkFailure(error);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    stop();
  }
}

async function readCapped({ body, headers }: Response): Promise<string> {
  const tooLarge = new ProviderFailure('unusable', `The answer is over ${MAX_REPLY_BYTES / 2 ** 20} MB`);
  if (Number(headers.get('content-length')) > MAX_REPLY_BYTES) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body ?? []) {
    length += chunk.length;
    if (length > MAX_REPLY_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function networkFailure(error: unknown): ProviderFailure {
  const code = String((error as { cause?: { code?: unknown } }).cause?.code ?? 'no code');
  if (NOT_CONNECTED.test(code)) return new ProviderFailure('unreachable', `No connection (${code})`);
  return new ProviderFailure(
    GAVE_UP.test(code) ? 'timed-out' : 'broken',
    `The connection was lost (${code})`,
  );
}
