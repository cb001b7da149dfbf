export type BillingTables = {};
