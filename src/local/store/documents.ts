import type { RxDocument, RxQuery } from 'rxdb';
import { map, type Observable } from 'rxjs';
import { type Collection, type DataOf, type Kind, rulesOf } from '../../domain/documents/kinds.ts';
import {
  createDocument,
  revise,
  type Saved,
  type SyncedDocument,
  tombstone,
} from '../../domain/documents/synced-document.ts';
import { faultIn, faultInChange } from '../../domain/sync/check-document.ts';
import { isObject, sameJson } from '../../domain/sync/same-json.ts';
import { rethrowAsStorageError, StorageError } from '../storage-error.ts';
import {
  type DocumentDatabase,
  listPrefix,
  type Row,
  type RowCollection,
  toRow,
} from '../sync/rx-database.ts';

type Change<K extends Kind> = Partial<DataOf<K>> | ((current: Saved<DataOf<K>>) => Partial<DataOf<K>>);

/** The documents of one kind that belong to one client. Lists are newest first. */
export class Documents<K extends Kind> {
  readonly #kind: K;
  readonly #clientId: string | null;
  readonly #collection: Collection;
  readonly #rows: RowCollection;

  constructor(database: DocumentDatabase, kind: K, clientId: string | null) {
    this.#kind = kind;
    this.#clientId = clientId;
    this.#collection = rulesOf(kind).collection;
    this.#rows = database[this.#collection];
  }

  async get(id: string): Promise<Saved<DataOf<K>> | null> {
    return this.#open((await this.#find(id))?.document);
  }

  watch(id: string): Observable<Saved<DataOf<K>> | null> {
    return this.#rows.findOne(id).$.pipe(map((row) => this.#open(row?.toMutableJSON().document)));
  }

  async list(limit?: number): Promise<Saved<DataOf<K>>[]> {
    return this.#openAll(await this.#query(limit).exec().catch(rethrowAsStorageError));
  }

  watchList(limit?: number): Observable<Saved<DataOf<K>>[]> {
    return this.#query(limit).$.pipe(map((rows) => this.#openAll(rows)));
  }

  async create(data: DataOf<K>): Promise<Saved<DataOf<K>>> {
    const document = this.#checked(createDocument(this.#kind, this.#clientId, data));
    await this.#rows.insert(toRow(document, 'waiting')).catch(rethrowAsStorageError);
    return this.#require(document);
  }

  /** Changes the given fields of the latest state, so another tab's or device's other fields are kept. */
  async update(id: string, change: Change<K>): Promise<Saved<DataOf<K>>> {
    const written = await this.#write(id, (document) => {
      const current = this.#require(document);
      const data = { ...document.data, ...(typeof change === 'function' ? change(current) : change) };
      return sameJson(data, document.data) ? document : revise(document, { data });
    });
    return this.#require(written);
  }

  async remove(id: string): Promise<void> {
    if (await this.get(id)) await this.#write(id, (document) => tombstone(document));
  }

  async #write(id: string, change: (document: SyncedDocument) => SyncedDocument): Promise<SyncedDocument> {
    for (;;) {
      const found = await this.#find(id);
      if (!found) throw new StorageError('document-missing');
      const next = change(found.document);
      if (next === found.document) return next;
      try {
        await found.row.modify(() => toRow(this.#checked(next, found.document), 'waiting'));
        return next;
      } catch (error) {
        // Another tab, or a pull, wrote first: apply the change to that state instead.
        if (!(error instanceof Error && 'code' in error && error.code === 'CONFLICT'))
          rethrowAsStorageError(error);
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
  }

  async #find(id: string): Promise<{ row: RxDocument<Row>; document: SyncedDocument } | undefined> {
    const row = await this.#rows.findOne(id).exec().catch(rethrowAsStorageError);
    return row ? { row, document: row.toMutableJSON().document } : undefined;
  }

  #query(limit: number | undefined): RxQuery<Row, RxDocument<Row>[]> {
    const prefix = listPrefix(this.#kind, this.#clientId);
    const selector = { listKey: { $gte: prefix, $lt: `${prefix}~` } };
    return this.#rows.find({ selector, sort: [{ listKey: 'asc' }], ...(limit && { limit }) });
  }

  #checked(document: SyncedDocument, previous?: SyncedDocument): SyncedDocument {
    const detail = faultIn(document, this.#collection) ?? (previous && faultInChange(previous, document));
    if (detail) throw new StorageError('document-invalid', { detail });
    return document;
  }

  #openAll(rows: RxDocument<Row>[]): Saved<DataOf<K>>[] {
    return rows.flatMap((row) => this.#open(row.toMutableJSON().document) ?? []);
  }

  #require(document: SyncedDocument): Saved<DataOf<K>> {
    const saved = this.#open(document);
    if (!saved) throw new StorageError('document-missing');
    return saved;
  }

  /** A document that only a later version can read is kept and synced, but not shown. */
  #open(document: SyncedDocument | undefined): Saved<DataOf<K>> | null {
    if (!document || document.deleted) return null;
    if (document.kind !== this.#kind || document.clientId !== this.#clientId) return null;
    const parsed = rulesOf(this.#kind).schema.safeParse(document.data);
    if (!parsed.success) return null;
    const { id, clientId, createdAt, updatedAt, copyOf, overwritten } = document;
    const data = withUnknownFields(parsed.data, document.data) as DataOf<K>;
    return { ...data, id, clientId, createdAt, updatedAt, copyOf, overwritten };
  }
}

/** Parsing fills in defaults but drops what a later version added, which an edit here must carry along. */
function withUnknownFields(parsed: unknown, stored: unknown): unknown {
  if (!isObject(parsed) || !isObject(stored)) return parsed;
  const entries = Object.entries(parsed).map(([key, value]) => [key, withUnknownFields(value, stored[key])]);
  return Array.isArray(parsed)
    ? entries.map(([, value]) => value)
    : { ...stored, ...Object.fromEntries(entries) };
}
