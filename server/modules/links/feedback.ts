import type { Answer, NewComment, Vote } from '../../../src/domain/api/links.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { LiveLink } from './open-link.ts';
import { publishLink, readComments } from './stored-link.ts';

export const MAX_VOTES = 200;
export const MAX_COMMENTS = 200;
export const MAX_COMMENTS_A_GUEST = 10;

/** One browser at one link. */
export interface Guest {
  link: LiveLink;
  guestId: string;
}

export async function readAnswer(database: Database, { link: { linkId }, guestId }: Guest): Promise<Answer> {
  const vote = await database
    .selectFrom('linkVote')
    .select(['name', 'gown'])
    .where((where) => where.and({ linkId, guestId }))
    .executeTakeFirst();
  const comments = await readComments(database, linkId, guestId);
  return { name: vote?.name || (comments.at(-1)?.name ?? ''), vote: vote?.gown ?? null, comments };
}

/** Replaces whatever vote the guest had cast. */
export async function castVote(
  transaction: Database,
  { link, guestId }: Guest,
  { name, gown }: Vote,
): Promise<void> {
  const { linkId } = link;
  requireGown(link, gown);
  await transaction
    .deleteFrom('linkVote')
    .where((where) => where.and({ linkId, guestId }))
    .execute();
  if (gown !== null) {
    const others = await transaction
      .selectFrom('linkVote')
      .select('gown')
      .where('linkId', '=', linkId)
      .execute();
    if (others.length >= MAX_VOTES) {
      throw new HttpError(
        'limit-reached',
        `This link has ${MAX_VOTES} votes, which is as many as it can take.`,
      );
    }
    await transaction
      .insertInto('linkVote')
      .values({ linkId, guestId, name, gown, createdAt: timestamp() })
      .execute();
  }
  await publishLink(transaction, linkId);
}

/** Sending the same `id` again changes nothing, so a comment whose answer was lost can be repeated. */
export async function addComment(
  transaction: Database,
  { link, guestId }: Guest,
  comment: NewComment & { id: string },
): Promise<void> {
  const { linkId } = link;
  requireGown(link, comment.gown);
  const earlier = await transaction
    .selectFrom('linkComment')
    .select(['id', 'guestId'])
    .where('linkId', '=', linkId)
    .execute();
  const own = earlier.filter((each) => each.guestId === guestId);
  if (own.some(({ id }) => id === comment.id)) return;
  if (earlier.some(({ id }) => id === comment.id))
    throw new HttpError('key-reused', 'Another comment has this id.');
  if (own.length >= MAX_COMMENTS_A_GUEST) {
    throw new HttpError(
      'limit-reached',
      `You have left ${MAX_COMMENTS_A_GUEST} comments, which is the limit.`,
    );
  }
  if (earlier.length >= MAX_COMMENTS) {
    throw new HttpError(
      'limit-reached',
      `This link has ${MAX_COMMENTS} comments, which is as many as it can take.`,
    );
  }
  await transaction
    .insertInto('linkComment')
    .values({ ...comment, linkId, guestId, createdAt: timestamp() })
    .execute();
  await publishLink(transaction, linkId);
}

export async function countView(transaction: Database, linkId: string): Promise<void> {
  await transaction
    .updateTable('link')
    .set((column) => ({ views: column('views', '+', 1) }))
    .where('id', '=', linkId)
    .execute();
  await publishLink(transaction, linkId);
}

function requireGown({ shown }: LiveLink, gown: number | null): void {
  if (gown === null || shown.some(({ position }) => position === gown)) return;
  throw new HttpError('invalid-request', 'That gown is no longer part of this link. Please reload the page.');
}
