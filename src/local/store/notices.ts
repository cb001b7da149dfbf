import { combineLatest, map, type Observable, scan } from 'rxjs';
import { MAX_NOTICES_MARKED, type Notice } from '../../domain/documents/notice.ts';
import type { Saved } from '../../domain/documents/synced-document.ts';
import { type Commands, withSent } from './commands.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';

/** What the house has told her. Reading one works offline, and her other devices hear of it. */
export class Notices {
  readonly #records: Documents<'notice'>;
  readonly #commands: Commands;

  constructor(databases: Databases, commands: Commands, clientId: string | null) {
    this.#records = new Documents(databases, 'notice', clientId);
    this.#commands = commands;
  }

  async markRead(ids: string[]): Promise<void> {
    for (let start = 0; start < ids.length; start += MAX_NOTICES_MARKED) {
      await this.#commands.send({
        type: 'read-notices',
        noticeIds: ids.slice(start, start + MAX_NOTICES_MARKED),
      });
    }
  }

  /** Newest first. */
  watchList(): Observable<Saved<Notice>[]> {
    const commands = this.#commands.watchQueued('read-notices').pipe(scan(withSent, []));
    return combineLatest([this.#records.watchList(), commands]).pipe(
      map(([notices, rows]) => {
        const read = new Set(
          rows.flatMap(({ command }) => ('noticeIds' in command ? command.noticeIds : [])),
        );
        return notices.map((notice) => ({ ...notice, isRead: notice.isRead || read.has(notice.id) }));
      }),
    );
  }
}
