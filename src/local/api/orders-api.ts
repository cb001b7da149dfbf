import {
  type Acceptance,
  type OrderReply,
  orderReplySchema,
  type PayReply,
  type PayRequest,
  type Priced,
  type PriceRequest,
  payReplySchema,
  pricedSchema,
} from '../../domain/api/orders.ts';
import { newId } from '../../domain/id.ts';
import type { HerOrderStep } from '../../domain/orders/steps.ts';
import { unreachable } from './api-error.ts';
import { postJson, read, sameOrigin, send } from './request.ts';

// What binds her is never queued: each of these is answered now, or fails.

export async function priceQuote(accountId: string, quoteId: string, request: PriceRequest): Promise<Priced> {
  return read(await call(accountId, `quotes/${quoteId}/price`, postJson(request)), pricedSchema);
}

export async function acceptQuote(
  accountId: string,
  quoteId: string,
  terms: Acceptance,
): Promise<OrderReply> {
  return read(await call(accountId, `quotes/${quoteId}/accept`, postJson(terms)), orderReplySchema);
}

export async function payInstalment(
  accountId: string,
  orderId: string,
  request: PayRequest,
): Promise<PayReply> {
  return read(await call(accountId, `orders/${orderId}/pay`, postJson(request)), payReplySchema);
}

export async function takeOrderStep(
  accountId: string,
  orderId: string,
  step: HerOrderStep,
): Promise<OrderReply> {
  const body = postJson({ id: newId(), step });
  return read(await call(accountId, `orders/${orderId}/steps`, body), orderReplySchema);
}

export async function fetchTechPack(accountId: string, orderId: string, revision: number): Promise<Blob> {
  const response = await call(accountId, `orders/${orderId}/tech-pack?revision=${revision}`);
  return response.blob().catch(() => Promise.reject(unreachable()));
}

function call(accountId: string, path: string, init?: RequestInit): Promise<Response> {
  return send(sameOrigin, `/api/v1/accounts/${encodeURIComponent(accountId)}/${path}`, init);
}
