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
  /** At most one row, and none once there is an admin. */
  firstAdminLink: { tokenHash: string };
}
