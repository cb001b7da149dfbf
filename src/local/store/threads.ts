import { combineLatest, map, type Observable, scan } from 'rxjs';
import type { CommandOf } from '../../domain/api/commands.ts';
import type { Opening } from '../../domain/api/message-commands.ts';
import { newId } from '../../domain/id.ts';
import { type Message, previewOf } from '../../domain/messages/message.ts';
import { orderIdOf, type Thread, TOPIC_LABELS } from '../../domain/messages/thread.ts';
import type { OutboxRow } from '../device/device-database.ts';
import { type Commands, withSent } from './commands.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';
import type { PictureFile, Pictures } from './pictures.ts';

export interface HerThread extends Omit<Thread, 'movedAt'> {
  id: string;
  unread: number;
  /** Null while its latest message has yet to reach the server. */
  movedAt: number | null;
  /** Until the server has the thread, each message carries this, so that any of them can be the first. */
  opening?: Opening;
}

export interface HerMessage extends Pick<Message, 'by' | 'text' | 'pictures'> {
  /** Also its key in the outbox. */
  id: string;
  /** Null until the server has it. */
  sentAt: number | null;
  refusal: string | null;
}

export interface Written {
  text: string;
  pictures: PictureFile[];
}

interface Parts {
  databases: Databases;
  commands: Commands;
  pictures: Pictures;
}

/** Her conversations with the atelier: the server's records, with what she has queued laid over them. */
export class Threads {
  readonly #parts: Parts;
  readonly #clientId: string | null;
  readonly #threads: Documents<'thread'>;
  readonly #messages: Documents<'message'>;

  constructor(parts: Parts, clientId: string | null) {
    this.#parts = parts;
    this.#clientId = clientId;
    this.#threads = new Documents(parts.databases, 'thread', clientId);
    this.#messages = new Documents(parts.databases, 'message', clientId);
  }

  /** The pictures are queued first, so the message waits for their uploads. */
  async send(threadId: string, written: Written, about?: Omit<Opening, 'clientId'>): Promise<void> {
    const pictures: Message['pictures'] = [];
    for (const file of written.pictures) {
      const { hash, width, height } = await this.#parts.pictures.add(file, { thumbnail: false });
      pictures.push({ hash, width, height });
    }
    const messageId = `message-${newId()}`;
    const opening = about && { opening: { ...about, clientId: this.#clientId } };
    await this.#parts.commands.send(
      { type: 'send-message', threadId, messageId, message: written.text, pictures, ...opening },
      messageId,
    );
  }

  /** `seen` is how many of staff's messages she has been shown. */
  markRead(threadId: string, seen: number): Promise<void> {
    return this.#parts.commands.send({ type: 'read-thread', threadId, seen });
  }

  /** The latest to be written in comes first. */
  watchList(): Observable<HerThread[]> {
    const commands = this.#parts.commands
      .watchQueued('send-message', 'read-thread')
      .pipe(scan(withSent, [] as OutboxRow[]));
    return combineLatest([this.#threads.watchList(), this.#messages.watchList(), commands]).pipe(
      map(([records, messages, rows]) => {
        const arrived = new Set(messages.map(({ id }) => id));
        const threads = new Map<string, Omit<HerThread, 'unread'>>(records.map((each) => [each.id, each]));
        for (const { command } of rows) {
          if (command.type !== 'send-message' && command.type !== 'read-thread') continue;
          const known = threads.get(command.threadId);
          if (command.type === 'read-thread') {
            if (known && command.seen > known.readByBride)
              threads.set(known.id, { ...known, readByBride: command.seen });
          } else if (!arrived.has(command.messageId)) {
            const thread = known ?? this.#unsentThread(command);
            const preview = previewOf({ text: command.message, pictures: command.pictures });
            if (thread) threads.set(thread.id, { ...thread, status: 'open', preview, movedAt: null });
          }
        }
        const timeOf = ({ movedAt }: HerThread): number => movedAt ?? Number.MAX_SAFE_INTEGER;
        return [...threads.values()]
          .map((thread) => ({ ...thread, unread: Math.max(0, thread.fromStaff - thread.readByBride) }))
          .sort((a, b) => timeOf(b) - timeOf(a));
      }),
    );
  }

  /** In the server's order, then those still queued in hers. */
  watchMessages(threadId: string): Observable<HerMessage[]> {
    const commands = this.#parts.commands.watchQueued('send-message').pipe(scan(withSent, [] as OutboxRow[]));
    return combineLatest([this.#messages.watchList(), commands]).pipe(
      map(([records, rows]) => {
        const sent = records.filter((each) => each.threadId === threadId).sort((a, b) => a.number - b.number);
        const arrived = new Set(sent.map(({ id }) => id));
        const queued = rows.flatMap(({ command, refusal }): HerMessage[] => {
          if (command.type !== 'send-message' || command.threadId !== threadId) return [];
          const { messageId: id, message: text, pictures } = command;
          if (arrived.has(id)) return [];
          return [{ id, by: 'bride', text, pictures, sentAt: null, refusal: refusal?.message ?? null }];
        });
        return [...sent.map((message) => ({ ...message, refusal: null })), ...queued];
      }),
    );
  }

  #unsentThread({ threadId, opening }: CommandOf<'send-message'>): Omit<HerThread, 'unread'> | undefined {
    if (opening?.clientId !== this.#clientId) return undefined;
    return {
      id: threadId,
      opening,
      topic: opening.topic,
      subject: opening.subject || TOPIC_LABELS[opening.topic],
      orderId: orderIdOf(threadId),
      status: 'open',
      report: null,
      preview: '',
      movedAt: null,
      fromStaff: 0,
      readByBride: 0,
    };
  }
}
