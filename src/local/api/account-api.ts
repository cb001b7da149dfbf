import { commandReceiptSchema, type ServerCommand } from '../../domain/api/commands.ts';
import { pictureInfoSchema } from '../../domain/api/pictures.ts';
import {
  type Change,
  type PullResponse,
  type PushResponse,
  pullResponseSchema,
  pushResponseSchema,
} from '../../domain/api/sync.ts';
import type { Collection } from '../../domain/documents/kinds.ts';
import { eventReceiptSchema, type JourneyEvent } from '../../domain/events.ts';
import { unreachable } from './api-error.ts';
import { postJson, read, send, type Transport } from './request.ts';

const TRANSFER_TIMEOUT_MS = 10 * 60_000;

/** One account's part of the API. Every path names the account, and the server refuses another's cookie. */
export class AccountApi {
  readonly #transport: Transport;
  readonly #root: string;

  constructor(transport: Transport, accountId: string) {
    this.#transport = transport;
    this.#root = `/api/v1/accounts/${encodeURIComponent(accountId)}`;
  }

  async pull(collection: Collection, after: number, limit: number): Promise<PullResponse> {
    return read(await this.#send(`/sync/${collection}?after=${after}&limit=${limit}`), pullResponseSchema);
  }

  async push(collection: Collection, changes: Change[]): Promise<PushResponse> {
    return read(await this.#send(`/sync/${collection}`, postJson({ changes })), pushResponseSchema);
  }

  async runCommand(key: string, command: ServerCommand): Promise<void> {
    const init = { ...postJson(command), method: 'PUT' };
    await read(await this.#send(`/commands/${key}`, init), commandReceiptSchema);
  }

  async recordEvents(events: JourneyEvent[]): Promise<void> {
    await read(await this.#send('/events', postJson({ events })), eventReceiptSchema);
  }

  openChangeStream(signal: AbortSignal): Promise<Response> {
    return this.#send('/changes', { signal, cache: 'no-store' });
  }

  async uploadPicture(hash: string, picture: Blob): Promise<void> {
    const init = { method: 'PUT', body: picture, signal: AbortSignal.timeout(TRANSFER_TIMEOUT_MS) };
    await read(await this.#send(`/pictures/${hash}`, init), pictureInfoSchema);
  }

  async downloadPicture(hash: string): Promise<Blob> {
    const { url, type } = await read(await this.#send(`/pictures/${hash}`), pictureInfoSchema);
    // Kept out of the HTTP cache, which signing out cannot clear.
    const init: RequestInit = { cache: 'no-store', signal: AbortSignal.timeout(TRANSFER_TIMEOUT_MS) };
    const response = await send(this.#transport, url, init);
    const picture = await response.blob().catch(() => undefined);
    if (picture?.type !== type) throw unreachable();
    return picture;
  }

  #send(path: string, init?: RequestInit): Promise<Response> {
    return send(this.#transport, this.#root + path, init);
  }
}
