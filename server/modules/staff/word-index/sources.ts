interface Source {
  key: string;
  columns: string[];
  /**
   * SQL whose value changes whenever the searched columns do. It is copied to `indexedAs` with the row's words, and a
   * partial index on this same expression lists the rows where the two differ. So no writer has to know of the index.
   */
  current: string;
}

/** The tables that have a `<table>Word` beside them. */
export const SOURCES = {
  user: { key: 'id', columns: ['name', 'email'], current: `name || ' ' || email` },
  waitlist: {
    key: 'email',
    columns: ['email', 'fullName', 'location'],
    current: `email || ' ' || coalesce("fullName", '') || ' ' || coalesce(location, '')`,
  },
  inquiry: { key: 'id', columns: ['name', 'email', 'organisation', 'message'], current: 'id' },
  payment: { key: 'id', columns: ['number'], current: 'id' },
  quote: { key: 'id', columns: ['number', 'title'], current: 'id' },
  gownOrder: { key: 'id', columns: ['number', 'title'], current: 'id' },
  auditEntry: { key: 'id', columns: ['action', 'detail'], current: 'id' },
} satisfies Record<string, Source>;

export type SourceName = keyof typeof SOURCES;

export const SOURCE_NAMES = Object.keys(SOURCES) as SourceName[];
