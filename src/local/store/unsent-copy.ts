import { liveQuery } from 'dexie';
import { combineLatest, concatMap, from, merge, type Subscription, tap } from 'rxjs';
import { COLLECTIONS, type Collection } from '../../domain/documents/kinds.ts';
import { takesIn } from '../../domain/documents/synced-document.ts';
import { blobOf, type DeviceDatabase, type OutboxRow } from '../device/device-database.ts';
import { isEvent } from '../device/event-queue.ts';
import { enqueue } from '../device/outbox.ts';
import { changeRow } from '../sync/change-row.ts';
import { baseOf, type Row, waitingRow } from '../sync/row.ts';
import type { Connections } from '../sync/rx-database.ts';
import { keepPicture } from './pictures.ts';

/** A copy in memory of what exists only on this device, and of her drafts, in case the databases are deleted. */
export class UnsentCopy {
  readonly rows = new Map<Collection, Row[]>();
  /** Blobs, which the browser may keep outside the page's memory. */
  readonly pictures = new Map<string, Blob>();
  commands: OutboxRow[] = [];
  readonly #accountId: string | null;
  #subscription: Subscription | undefined;

  constructor(accountId: string | null) {
    this.#accountId = accountId;
  }

  follow({ device, documents }: Connections): void {
    const rows = COLLECTIONS.map((name) => {
      const selectors = [
        { sync: 'waiting' as const },
        ...(name === 'drafts' ? [{ listKey: { $gt: '' } }] : []),
      ];
      return combineLatest(selectors.map((selector) => documents[name].find({ selector }).$)).pipe(
        tap((found) => {
          const byId = new Map(found.flat().map((row) => [row.id, row.toJSON() as Row]));
          this.rows.set(name, [...byId.values()]);
        }),
      );
    });
    const commands = from(liveQuery(() => device.outbox.toArray())).pipe(
      tap((outbox) => {
        this.commands = outbox.filter((row) => !isEvent(row));
      }),
    );
    const pictures = from(liveQuery(() => unsentPictures(device))).pipe(
      concatMap((hashes) => this.#copyPictures(device, hashes)),
    );
    // A failure means that the databases are going, and then the copy must stay as it is.
    this.#subscription = merge(...rows, commands, pictures).subscribe({ error: () => undefined });
  }

  stop(): void {
    this.#subscription?.unsubscribe();
  }

  /** Every open tab does this, so the newest state of each document is what remains. */
  async refill({ device, documents }: Connections): Promise<void> {
    for (const [hash, blob] of this.pictures) {
      const picture = { hash, bytes: await blob.arrayBuffer(), type: blob.type, savedAt: Date.now() };
      await keepPicture(device, this.#accountId, picture);
    }
    for (const [name, rows] of this.rows) {
      for (const row of rows) {
        await changeRow(documents[name], row.id, (held) => {
          const isNeeded =
            !held || (!takesIn(held.document, row.document) && (held.sync === 'done' || isNewer(row, held)));
          return isNeeded ? waitingRow(row.document, baseOf(row)) : undefined;
        });
      }
    }
    for (const { accountId, command, key } of this.commands) {
      if (command.type !== 'upload-picture') await enqueue(device, accountId, command, key);
    }
  }

  async #copyPictures(device: DeviceDatabase, hashes: Set<string>): Promise<void> {
    for (const hash of this.pictures.keys()) if (!hashes.has(hash)) this.pictures.delete(hash);
    for (const hash of hashes) {
      const row = this.pictures.has(hash) ? undefined : await device.pictures.get(hash);
      if (row) this.pictures.set(hash, blobOf(row));
    }
  }
}

function isNewer(row: Row, other: Row): boolean {
  return takesIn(row.document, other.document);
}

async function unsentPictures(device: DeviceDatabase): Promise<Set<string>> {
  const backedUp = new Set(await device.backedUp.toCollection().primaryKeys());
  return new Set((await device.pictures.toCollection().primaryKeys()).filter((hash) => !backedUp.has(hash)));
}
