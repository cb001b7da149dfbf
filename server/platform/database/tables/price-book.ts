import type { Timestamp } from '../time.ts';

export interface PriceBookTables {
  /** A row for each save. The highest revision is in force. */
  priceBook: {
    revision: number;
    /** A PriceBook as JSON. */
    book: string;
    /** An admin's id, kept after the account has gone. */
    savedBy: string;
    createdAt: Timestamp;
  };
}
