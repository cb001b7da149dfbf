import type { AccountDeletion } from '../../domain/api/personal-data.ts';
import { postJson, sameOrigin, send } from './request.ts';

const rootOf = (accountId: string): string => `/api/v1/accounts/${encodeURIComponent(accountId)}`;

export function exportPath(accountId: string): string {
  return `${rootOf(accountId)}/export`;
}

/** With no time limit, since the file may be large. */
export async function fetchExport(accountId: string): Promise<File> {
  const response = await send(sameOrigin, exportPath(accountId), { signal: new AbortController().signal });
  return new File([await response.blob()], `my-data-${new Date().toISOString().slice(0, 10)}.zip`);
}

export async function requestAccountDeletion(accountId: string, proof: AccountDeletion): Promise<void> {
  await send(sameOrigin, `${rootOf(accountId)}/deletion`, postJson(proof));
}
