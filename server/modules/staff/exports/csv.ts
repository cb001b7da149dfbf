import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { Page } from '../../../../src/domain/api/admin-list.ts';

export type Cell = string | number | Date | null;
export type Columns<Row> = Record<string, (row: Row) => Cell>;

/** Excel would drop the leading zero of a phone number, and round a long one. */
const MISREAD_AS_NUMBER = /^(0\d+|\d{12,})$/;

function writeLines(lines: Cell[][]): string {
  return stringify(lines, {
    record_delimiter: 'windows',
    // Otherwise a lone line feed would be left unquoted, and would end the row.
    quoted_string: true,
    escape_formulas: true,
    cast: {
      date: (date) => date.toISOString().slice(0, 19).replace('T', ' '),
      number: (number) => ({ value: String(number), escape_formulas: false }),
      string: (text) => (MISREAD_AS_NUMBER.test(text) ? `'${text}` : text),
    },
  });
}

/** A whole list, read a page at a time as it is sent. A failure breaks the stream, so half never passes for whole. */
export function csvStream<Row>(
  columns: Columns<Row>,
  readPage: (after: string | undefined) => Promise<Page<Row>>,
): ReadableStream<Uint8Array> {
  async function* chunks(): AsyncGenerator<string> {
    // Without the byte order mark, Excel does not read it as UTF-8.
    yield `\uFEFF${writeLines([Object.keys(columns)])}`;
    let after: string | undefined;
    do {
      const { rows, next } = await readPage(after);
      yield writeLines(rows.map((row) => Object.values(columns).map((cell) => cell(row))));
      after = next ?? undefined;
      await nextTurn();
    } while (after);
  }
  const bytes = Readable.from(chunks(), { objectMode: false });
  return Readable.toWeb(bytes, { strategy: { highWaterMark: 1 } }) as ReadableStream<Uint8Array>;
}
