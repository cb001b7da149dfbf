import type { Delivery } from '../../../../src/domain/api/admin-inbox.ts';
import type { Timestamp } from '../time.ts';

export interface StaffTables {
  auditEntry: {
    id: string;
    /** Null for the command line. Kept after the account has gone. */
    actorId: string | null;
    action: string;
    subjectId: string | null;
    /** JSON. */
    detail: string;
    createdAt: Timestamp;
  };
  /** What the charts need of a design. */
  designTally: {
    /** The account's id and the design's. */
    id: string;
    accountId: string;
    /** The labels of COUNTED_OPTIONS, as a JSON list. Null once the design is deleted. */
    options: string | null;
    createdAt: Timestamp;
  };
  inquiryAnswer: {
    id: string;
    inquiryId: string;
    /** Whom it is to. */
    email: string;
    text: string;
    delivery: Delivery;
    staffId: string;
    createdAt: Timestamp;
  };
  /** At most one row, and none once there is an admin. */
  firstAdminLink: { tokenHash: string };
}
