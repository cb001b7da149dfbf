export const DESIGN_COUNT_PATH = '/api/v1/stats/design-count';

export interface DesignCount {
  /** Every design that has reached the server. Deleting one does not unmake it; only erasing an account does. */
  total: number;
}
