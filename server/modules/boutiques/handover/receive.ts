import type { HandoverState } from '../../../../src/domain/api/boutiques.ts';
import { COLLECTIONS } from '../../../../src/domain/documents/kinds.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { millisOf } from '../../../platform/database/time.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import type { Services } from '../../../services.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { findShop, isOpenShop } from '../shops.ts';
import { findHandover, type StoredHandover, spendHandover } from './links.ts';
import { packParcel } from './parcel.ts';
import { unpackParcel } from './unpack.ts';

const WAITING = { state: 'waiting' } as const;

/** Says what a link holds, but never whose: no name and no picture. */
export async function lookUpHandover(
  database: Database,
  token: string,
  callerId?: string,
): Promise<HandoverState> {
  const link = await findHandover(database, token);
  if (!link) return WAITING;
  const shop = await nameOf(database, link);
  const ending = endingOf(link, callerId);
  if (ending) return { state: ending, shop };
  const parcel = await packParcel(database, link);
  if (!parcel) return WAITING;
  const { designs, photos, measurings } = parcel;
  return {
    state: 'ready',
    shop,
    designs: designs.length,
    hasPhoto: photos.length > 0,
    hasMeasurements: measurings.length > 0,
  };
}

/** Spends the link and copies its parcel in one transaction. Gives the link's state afterwards, so a repeat is harmless. */
export async function receiveHandover(
  services: Pick<Services, 'database' | 'feed' | 'files'>,
  accountId: string,
  token: string,
): Promise<HandoverState> {
  const { database, feed, files } = services;
  const shopId = (await findHandover(database, token))?.accountId;
  if (!shopId) return WAITING;
  if (shopId === accountId || (await isOpenShop(database, accountId)))
    throw new HttpError('wrong-state', "This is a boutique's account. Please sign in with your own.");

  const state = await changeAccount(services, shopId, async (transaction) => {
    const link = await findHandover(transaction, token);
    const parcel = link && !endingOf(link) && (await packParcel(transaction, link));
    if (link && parcel && (await spendHandover(transaction, link, accountId)))
      await unpackParcel({ database: transaction, files }, accountId, parcel);
    return lookUpHandover(transaction, token, accountId);
  });
  for (const collection of COLLECTIONS) feed.announce(accountId, collection);
  return state;
}

function endingOf(link: StoredHandover, callerId?: string): 'yours' | 'used' | 'expired' | undefined {
  if (link.usedAt) return link.usedBy === callerId ? 'yours' : 'used';
  return millisOf(link.expiresAt) <= Date.now() ? 'expired' : undefined;
}

async function nameOf(database: Database, { accountId }: StoredHandover): Promise<string> {
  return (await findShop(database, accountId))?.name ?? '';
}
