import {
  type Answer,
  answerSchema,
  type NewComment,
  type OpenedLink,
  openedLinkSchema,
  type Vote,
} from '../../domain/api/links.ts';
import { unreachable } from './api-error.ts';
import { postJson, read, sameOrigin, send } from './request.ts';

// What a guest asks of a link. None of it is kept or queued, so that a revoked link leaves nothing behind.

const addressOf = (linkId: string): string => `/api/v1/links/${encodeURIComponent(linkId)}`;

export async function requestLink(linkId: string): Promise<OpenedLink> {
  return read(await send(sameOrigin, addressOf(linkId)), openedLinkSchema);
}

export function sendVote(linkId: string, vote: Vote): Promise<Answer> {
  return put(`${addressOf(linkId)}/vote`, vote);
}

export function sendComment(linkId: string, id: string, comment: NewComment): Promise<Answer> {
  return put(`${addressOf(linkId)}/comments/${id}`, comment);
}

export async function downloadLinkPicture(address: string): Promise<Blob> {
  const picture = await (await send(sameOrigin, address)).blob().catch(() => undefined);
  if (picture?.type !== 'image/jpeg') throw unreachable();
  return picture;
}

async function put(path: string, body: object): Promise<Answer> {
  return read(await send(sameOrigin, path, { ...postJson(body), method: 'PUT' }), answerSchema);
}
