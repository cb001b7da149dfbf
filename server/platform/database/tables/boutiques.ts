import type { ShopStatus } from '../../../../src/domain/boutique/shop.ts';
import type { Timestamp } from '../time.ts';

export interface BoutiqueTables {
  boutique: {
    /** Its account's. */
    id: string;
    name: string;
    whereabouts: string;
    message: string;
    status: ShopStatus;
    /** Why it was declined or closed. */
    note: string;
    /** When it last applied. */
    createdAt: Timestamp;
  };
  handover: {
    tokenHash: string;
    /** The shop's. */
    accountId: string;
    clientId: string;
    /** JSON: the documents that must arrive before the link works. */
    documentIds: string;
    createdAt: Timestamp;
    expiresAt: Timestamp;
    usedAt: Timestamp | null;
    usedBy: string | null;
  };
  /** Kept for good, since a tablet that was offline may send something of hers at any time. */
  erasedClient: {
    accountId: string;
    clientId: string;
    /** JSON: her orders that still need her details. */
    openOrderIds: string;
    /** When to look again for what could not go at once. */
    reviewAt: Timestamp | null;
  };
}
