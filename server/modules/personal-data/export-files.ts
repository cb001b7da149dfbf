import { basename } from 'node:path/posix';
import type { Kysely } from 'kysely';
import type { PictureStores } from '../pictures/pictures.ts';
import { BOOKKEEPING, EXPORTED, type ExportedTable } from './exported-tables.ts';
import type { Owner } from './owner.ts';

export interface ExportedFile {
  name: string;
  bytes: Uint8Array;
}

type Row = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, Row>>;

const README = `This is what our server holds for your account.

data/user.json      Your account.
data/document.json  Your designs with every version, drafts, measurements, plan, usage, notices,
                    quotes, orders and messages.
data/               Everything else, a file for each kind of record. Any text editor opens them.
pictures/           Your photos and the pictures drawn from them. The data names each by its file's name.

Passwords and sign-in tokens are left out. So are the waitlist and contact forms, unless you have confirmed
your email address, and any work that had not yet been backed up from a device.
`;

/** One file at a time, so that her pictures are never all in memory. */
export async function* exportFiles(
  { database, files }: PictureStores,
  owner: Owner,
): AsyncGenerator<ExportedFile> {
  yield { name: 'README.txt', bytes: Buffer.from(README) };
  for (const [table, rules] of Object.entries(EXPORTED)) {
    const rows = await readRows(database as unknown as AnyDatabase, table, rules, owner);
    if (rows.length === 0) continue;
    const readable = rows.map((row) => present(row, rules));
    yield { name: `data/${table}.json`, bytes: Buffer.from(JSON.stringify(readable, null, 2)) };
  }

  const pictures = database.selectFrom('picture').select('fileKey').where('accountId', '=', owner.id);
  for (const { fileKey } of await pictures.execute()) {
    const bytes = await files.get(fileKey).catch((error: NodeJS.ErrnoException) => {
      // She may delete a photo while this is under way.
      if (error.code !== 'ENOENT') throw error;
    });
    if (bytes) yield { name: `pictures/${basename(fileKey)}`, bytes };
  }
}

function readRows(database: AnyDatabase, table: string, { by }: ExportedTable, owner: Owner): Promise<Row[]> {
  const rows = database.selectFrom(table).selectAll();
  if (typeof by === 'string')
    return rows.where(by, '=', by === 'email' ? owner.provenEmail : owner.id).execute();
  const parents = database.selectFrom(by.of).select('id').where('accountId', '=', owner.id);
  return rows.where(by.column, 'in', parents).execute();
}

function present(row: Row, { omit = [], json = [] }: ExportedTable): Row {
  const columns = Object.entries(row).filter(([name]) => ![...omit, ...BOOKKEEPING].includes(name));
  return Object.fromEntries(
    columns.map(([name, value]) => [
      name,
      json.includes(name) && typeof value === 'string' ? JSON.parse(value) : value,
    ]),
  );
}
