import type { OrderStatus } from '../../../../src/domain/orders/order.ts';
import type { Turn } from '../../../../src/domain/orders/parts.ts';
import type { QuoteStatus } from '../../../../src/domain/orders/quote.ts';
import type { Timestamp } from '../time.ts';

/** A quote or an order is her pull-only record of the same id. Its row is what staff find it by. */
interface Listing<Status> {
  id: string;
  accountId: string;
  number: string;
  title: string;
  status: Status;
  turn: Turn;
  clientId: string | null;
  createdAt: Timestamp;
  /** When it came to this status. */
  movedAt: Timestamp;
}

export interface OrderTables {
  /** `ticketId` is set if it came by `request-quote`. */
  quote: Listing<QuoteStatus> & { ticketId: string | null };
  gownOrder: Listing<OrderStatus> & { quoteId: string; deliveryDate: string };
  promoCode: {
    /** In capitals. */
    code: string;
    usdCents: number;
    audience: 'first-order' | 'anyone';
    status: 'active' | 'ended';
    /** YYYY-MM-DD, in UTC. Both days count. */
    startsOn: string | null;
    endsOn: string | null;
    /** A row from `site` follows the site's settings. */
    source: 'site' | 'staff';
    createdAt: Timestamp;
  };
  /** An offer that has been spent. It outlasts the account, so that signing up again does not renew it. */
  redemption: {
    /** `promo:<code>:<account>` or `waitlist:<place>`. */
    offer: string;
    accountId: string | null;
    orderId: string;
    createdAt: Timestamp;
  };
}
