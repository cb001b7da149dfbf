import type { AccountDeletion } from '../../domain/api/personal-data.ts';
import { postJson, sameOrigin, send } from './request.ts';

const rootOf = (accountId: string): string => `/api/v1/accounts/${encodeURIComponent(accountId)}`;

export function exportPath(accountId: string): string {
  return `${rootOf(accountId)}/export`;
}

export async function requestAccountDeletion(accountId: string, proof: AccountDeletion): Promise<void> {
  await send(sameOrigin, `${rootOf(accountId)}/deletion`, postJson(proof));
}
