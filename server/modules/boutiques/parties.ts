import type { ForClient } from '../../../src/domain/boutique/commands.ts';
import type { Quote } from '../../../src/domain/orders/quote.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { clientOfDesign, requireClient } from './clients.ts';
import { requireOpenShop } from './shops.ts';

export type Parties = Pick<Quote, 'clientId' | 'payer' | 'onBehalf'>;

/** Whom a quote is for, and who pays. Unless the request says otherwise, a shop pays for its client's design. */
export async function partiesOf(
  database: Database,
  design: { accountId: string; designId: string },
  asked?: ForClient,
): Promise<Parties> {
  const { accountId } = design;
  const wearer = await clientOfDesign(database, design);
  const clientId = asked?.clientId ?? wearer;
  if (clientId === null) return { clientId, payer: 'account' };

  const shop = await requireOpenShop(database, accountId);
  const client = await requireClient(database, { accountId, clientId });
  if (wearer !== null && wearer !== clientId)
    throw new HttpError('invalid-request', "forClient: This is another client's design.");
  const { name, contact } = asked ?? client;
  return { clientId, payer: asked?.payer ?? 'account', onBehalf: { shop: shop.name, name, contact } };
}
