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
import { dismissNote, restoreNote } from '../../domain/sync/notes.ts';
import { isObject, sameJson } from '../../domain/sync/same-json.ts';
import { StorageError } from '../storage-error.ts';
import { changeRow, readRow } from '../sync/change-row.ts';
import { editedRow, listPrefix, type Row, waitingRow } from '../sync/row.ts';
import type { Connections } from '../sync/rx-database.ts';
import type { Databases } from './databases.ts';

type Change<K extends Kind> = Partial<DataOf<K>> | ((current: Saved<DataOf<K>>) => Partial<DataOf<K>>);
type Index = 'listKey' | 'conflictKey';

/** The documents of one kind that belong to one client. Lists are newest first. */
export class Documents<K extends Kind> {
  readonly #databases: Databases;
  readonly #kind: K;
  readonly #clientId: string | null;
  readonly #collection: Collection;

  constructor(databases: Databases, kind: K, clientId: string | null) {
    this.#databases = databases;
    this.#kind = kind;
    this.#clientId = clientId;
    this.#collection = rulesOf(kind).collection;
  }

  async get(id: string): Promise<Saved<DataOf<K>> | null> {
    const row = await this.#databases.use(({ documents }) => readRow(documents[this.#collection], id));
    return this.#open(row?.document);
  }

  watch(id: string): Observable<Saved<DataOf<K>> | null> {
    return this.#databases
      .watch(({ documents }) => documents[this.#collection].findOne(id).$)
      .pipe(map((row) => this.#open(row?.toMutableJSON().document)));
  }

  async list(limit?: number): Promise<Saved<DataOf<K>>[]> {
    return this.#openAll(await this.#databases.use((open) => this.#query(open, 'listKey', limit).exec()));
  }

  watchList(limit?: number): Observable<Saved<DataOf<K>>[]> {
    return this.#watchAll('listKey', limit);
  }

  /** Those with something in `overwritten`. */
  watchConflicted(): Observable<Saved<DataOf<K>>[]> {
    return this.#watchAll('conflictKey');
  }

  create(data: DataOf<K>): Promise<Saved<DataOf<K>>> {
    return this.insert(data, {});
  }

  /** For a kind of which there is one, under an id that every device knows. Does nothing if it is there. */
  async ensure(id: string, data: DataOf<K>): Promise<void> {
    await this.insert(data, { id });
  }

  protected async insert(
    data: DataOf<K>,
    envelope: { id?: string; createdAt?: number },
  ): Promise<Saved<DataOf<K>>> {
    const document = this.#checked({ ...createDocument(this.#kind, this.#clientId, data), ...envelope });
    await this.#databases.use(({ documents }) =>
      changeRow(documents[this.#collection], document.id, (row) =>
        row ? undefined : waitingRow(document, null),
      ),
    );
    return this.#require(document);
  }

  /** Changes the given fields of the latest state, so another tab's or device's other fields are kept. */
  async update(id: string, change: Change<K>): Promise<Saved<DataOf<K>>> {
    const written = await this.#write(id, (document, current) => {
      const data = { ...document.data, ...(typeof change === 'function' ? change(current) : change) };
      return sameJson(data, document.data) ? document : revise(document, { data });
    });
    return this.#require(written);
  }

  async remove(id: string): Promise<void> {
    await this.#write(id, tombstone);
  }

  /** Puts back a value that lost a merge, in place of the one that won. */
  async restoreOverwritten(id: string, noteId: string): Promise<void> {
    this.#require(await this.#write(id, (document) => restoreNote(document, noteId)));
  }

  async dismissOverwritten(id: string, noteId: string): Promise<void> {
    await this.#write(id, (document) => dismissNote(document, noteId));
  }

  /** Gives the state that is then stored. `change` is not called if there is no such document to change. */
  async #write(
    id: string,
    change: (document: SyncedDocument, current: Saved<DataOf<K>>) => SyncedDocument,
  ): Promise<SyncedDocument | undefined> {
    // Kept apart, so that a fault in `change` is not taken for one of the device's storage.
    let failure: { error: unknown } | undefined;
    const stored = await this.#databases.use(({ documents }) =>
      changeRow(documents[this.#collection], id, (row) => {
        const current = this.#open(row?.document);
        if (!row || !current) return undefined;
        try {
          const next = change(row.document, current);
          return next === row.document ? undefined : editedRow(row, this.#checked(next, row.document));
        } catch (error) {
          failure = { error };
          return undefined;
        }
      }),
    );
    if (failure) throw failure.error;
    return stored?.document;
  }

  #watchAll(index: Index, limit?: number): Observable<Saved<DataOf<K>>[]> {
    return this.#databases
      .watch((connections) => this.#query(connections, index, limit).$)
      .pipe(map((rows) => this.#openAll(rows)));
  }

  #query({ documents }: Connections, index: Index, limit?: number): RxQuery<Row, RxDocument<Row>[]> {
    const prefix = listPrefix(this.#kind, this.#clientId);
    const selector = { [index]: { $gte: prefix, $lt: `${prefix}~` } };
    return documents[this.#collection].find({
      selector,
      sort: [{ [index]: 'asc' }],
      ...(limit && { limit }),
    });
  }

  #checked(document: SyncedDocument, previous?: SyncedDocument): SyncedDocument {
    const detail = faultIn(document, this.#collection) ?? (previous && faultInChange(previous, document));
    if (detail) throw new StorageError('document-invalid', { detail });
    return document;
  }

  #openAll(rows: RxDocument<Row>[]): Saved<DataOf<K>>[] {
    return rows.flatMap((row) => this.#open(row.toMutableJSON().document) ?? []);
  }

  #require(document: SyncedDocument | undefined): Saved<DataOf<K>> {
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
