import type { Timestamp } from '../time.ts';

export interface SiteTables {
  /** A setting that staff have changed. A reset deletes the row. */
  siteEdit: {
    /** One of SETTING_FIELDS. */
    field: string;
    /** JSON. */
    value: string;
    savedBy: string | null;
    createdAt: Timestamp;
  };
  /** `look` is an AddedLook as JSON. */
  addedLook: { id: string; look: string; createdAt: Timestamp };
  /** The latest success and failure of each service that has no table of its calls. */
  serviceOutcome: {
    service: 'files' | 'stripe' | 'google' | 'facebook';
    outcome: 'success' | 'failure';
    what: string;
    createdAt: Timestamp;
  };
}
