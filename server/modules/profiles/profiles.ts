import {
  PROFILE_PLAN,
  PROFILE_VISIBILITIES,
  type Profile,
  type ProfileVisibility,
} from '../../../src/domain/api/profiles.ts';
import { planInForce } from '../../../src/domain/plans.ts';
import { gownTitle } from '../../../src/language/describe-gown.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { isSuspended } from '../auth/suspension.ts';
import { linkAddress, openLink } from '../links/open-link.ts';
import { clientOfLink, toStoredLink } from '../links/stored-link.ts';
import { readSubscription } from '../plans/subscriptions.ts';

export async function readVisibility(database: Database, accountId: string): Promise<ProfileVisibility> {
  const row = await database
    .selectFrom('publicProfile')
    .select('visibility')
    .where('accountId', '=', accountId)
    .executeTakeFirst();
  return PROFILE_VISIBILITIES.find((each) => each === row?.visibility) ?? 'private';
}

/** She can close her profile on any plan. */
export async function setVisibility(
  database: Database,
  accountId: string,
  visibility: ProfileVisibility,
): Promise<void> {
  if (visibility !== 'private' && !(await planHasProfile(database, accountId))) {
    throw new HttpError('plan-required', 'A public profile is part of the Premium plan.');
  }
  await database
    .insertInto('publicProfile')
    .values({ accountId, visibility })
    .onConflict((conflict) => conflict.column('accountId').doUpdateSet({ visibility }))
    .execute();
}

/** Undefined alike for a private profile, a lapsed plan, a suspension and an account that does not exist. */
export async function findProfile(database: Database, accountId: string): Promise<Profile | undefined> {
  const visibility = await readVisibility(database, accountId);
  if (visibility === 'private' || !(await planHasProfile(database, accountId))) return undefined;
  if (await isSuspended(database, accountId)) return undefined;
  const { name } = await database
    .selectFrom('user')
    .select('name')
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  const rows = await database
    .selectFrom('link')
    .selectAll()
    .where('accountId', '=', accountId)
    .where('revokedAt', 'is', null)
    .orderBy('createdAt', 'desc')
    .execute();
  const listed = rows
    .map(toStoredLink)
    .filter(({ purpose, onForm }) => purpose === 'share' && (onForm || visibility === 'all-links'));
  const gowns = await Promise.all(
    // A boutique's client shared hers with her own people, and not with the shop's visitors.
    listed.map(async (link) => ((await clientOfLink(database, link)) ? [] : gownsAt(database, link.linkId))),
  );
  return { name: name.trim().split(/\s/)[0] ?? '', gowns: gowns.flat() };
}

/** Through the links' own gate, so that the profile never outlasts one. */
async function gownsAt(database: Database, linkId: string): Promise<Profile['gowns']> {
  try {
    const { shown, caption } = await openLink(database, linkId);
    return shown.map(({ gown, position }) => ({
      linkId,
      title: gownTitle(gown),
      caption,
      front: `${linkAddress(linkId)}/gowns/${position}/front`,
    }));
  } catch (error) {
    if (error instanceof HttpError) return [];
    throw error;
  }
}

async function planHasProfile(database: Database, accountId: string): Promise<boolean> {
  return planInForce(await readSubscription(database, accountId)) === PROFILE_PLAN;
}
