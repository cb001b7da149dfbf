import {
  type Application,
  HANDOVER_LOOKUP_PATH,
  type HandoverState,
  handoverStateSchema,
  type Standing,
  standingSchema,
} from '../../domain/api/boutiques.ts';
import { postJson, read, sameOrigin, send } from './request.ts';

const rootOf = (accountId: string): string => `/api/v1/accounts/${encodeURIComponent(accountId)}`;

export async function fetchStanding(accountId: string): Promise<Standing> {
  return read(await send(sameOrigin, `${rootOf(accountId)}/shop`), standingSchema);
}

export async function sendApplication(accountId: string, application: Application): Promise<Standing> {
  const request = { ...postJson(application), method: 'PUT' };
  return read(await send(sameOrigin, `${rootOf(accountId)}/shop`, request), standingSchema);
}

export async function lookUpHandover(token: string): Promise<HandoverState> {
  return read(await send(sameOrigin, HANDOVER_LOOKUP_PATH, postJson({ token })), handoverStateSchema);
}

export async function receiveHandover(accountId: string, token: string): Promise<HandoverState> {
  return read(
    await send(sameOrigin, `${rootOf(accountId)}/handovers`, postJson({ token })),
    handoverStateSchema,
  );
}
