import type { PinHash } from '../../domain/boutique/pin.ts';
import { postJson, sameOrigin, send } from './request.ts';

/** The way round a forgotten PIN: the account's password stands for it. */
export async function replacePin(accountId: string, pin: PinHash, password: string): Promise<void> {
  const path = `/api/v1/accounts/${encodeURIComponent(accountId)}/shop/pin`;
  await send(sameOrigin, path, { ...postJson({ pin, password }), method: 'PUT' });
}
