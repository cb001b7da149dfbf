import { postJson, sameOrigin, send } from './request.ts';

export async function requestFirstAdmin(accountId: string, token: string): Promise<void> {
  await send(
    sameOrigin,
    `/api/v1/accounts/${encodeURIComponent(accountId)}/first-admin`,
    postJson({ token }),
  );
}
