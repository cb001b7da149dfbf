import { combineLatest, map, type Observable, scan } from 'rxjs';
import type { Client } from '../../domain/boutique/client.ts';
import type { HouseStyle } from '../../domain/boutique/house-style.ts';
import type { PinHash } from '../../domain/boutique/pin.ts';
import {
  DEFAULT_SHOP_PREFERENCES,
  SHOP_PREFERENCES_ID,
  type ShopPreferences,
} from '../../domain/boutique/preferences.ts';
import { SHOP_ID, type Shop } from '../../domain/boutique/shop.ts';
import { PULL_ONLY } from '../../domain/documents/kinds.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import type { OutboxRow } from '../device/device-database.ts';
import { type InUse, keepReleasingClientPictures } from './client-pictures.ts';
import { type Commands, withSent } from './commands.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';
import { forgetClient } from './forget-client.ts';
import { createHandover, type HandoverLink } from './handovers.ts';

interface ShopParts {
  databases: Databases;
  commands: Commands;
}

/** What is a boutique's own, and no one client's. Only screens behind the staff PIN list its clients. */
export class ShopStore {
  readonly clients: Documents<'client'>;
  readonly appointments: Documents<'appointment'>;
  readonly styles: Documents<'house-style'>;
  readonly #preferences: Documents<'shop-preferences'>;
  readonly #databases: Databases;
  readonly #commands: Commands;

  constructor({ databases, commands }: ShopParts) {
    this.clients = new Documents(databases, 'client', null);
    this.appointments = new Documents(databases, 'appointment', null);
    this.styles = new Documents(databases, 'house-style', null);
    this.#preferences = new Documents(databases, 'shop-preferences', null);
    this.#databases = databases;
    this.#commands = commands;
  }

  /** With the PIN as it will be once the server has heard this tablet. */
  watchShop(): Observable<Shop | null> {
    const record = new Documents(this.#databases, 'shop', null).watch(SHOP_ID);
    const queued = this.#commands.watchQueued('set-shop-pin').pipe(scan(withSent, []));
    return combineLatest([record, queued]).pipe(
      map(([shop, rows]) => shop && { ...shop, pin: rows.reduce(applyPinChange, shop.pin) }),
    );
  }

  setPin(pin: PinHash, current: PinHash | null): Promise<void> {
    return this.#commands.send({ type: 'set-shop-pin', pin, replaces: current?.salt ?? null });
  }

  watchPreferences(): Observable<ShopPreferences> {
    return this.#preferences
      .watch(SHOP_PREFERENCES_ID)
      .pipe(map((saved) => saved ?? DEFAULT_SHOP_PREFERENCES));
  }

  async setPreferences(changes: Partial<ShopPreferences>): Promise<void> {
    await this.#preferences.ensure(SHOP_PREFERENCES_ID, DEFAULT_SHOP_PREFERENCES);
    await this.#preferences.update(SHOP_PREFERENCES_ID, changes);
  }

  /** A client who was deleted on one tablet and edited on another stays deleted. */
  watchClients(): Observable<Client[]> {
    return this.clients.watchList().pipe(map((clients) => clients.filter(({ copyOf }) => copyOf === null)));
  }

  /** The clients about whom the house has sent a notice that nobody has read. */
  watchClientsWithNews(): Observable<Set<string | null>> {
    const selector = { listKey: { $gte: 'notice/', $lt: 'notice/~' } };
    return this.#databases
      .watch(({ documents }) => documents[PULL_ONLY].find({ selector }).$)
      .pipe(
        map(
          (rows) =>
            new Set(rows.flatMap(({ document }) => (document.data.isRead ? [] : [document.clientId]))),
        ),
      );
  }

  /** The client under whom the server has filed a record: null for the shop, and undefined if there is none. */
  watchOwnerOf(recordId: string): Observable<string | null | undefined> {
    return this.#databases
      .watch(({ documents }) => documents[PULL_ONLY].findOne(recordId).$)
      .pipe(map((row) => (row && !row.document.deleted ? row.document.clientId : undefined)));
  }

  handOver(clientId: string): Promise<HandoverLink> {
    return createHandover({ databases: this.#databases, commands: this.#commands }, clientId);
  }

  async deleteClient(clientId: string): Promise<void> {
    // Queued first, so that the deletion is finished even if the page closes here.
    await this.#commands.send({ type: 'delete-client', clientId }, `delete-client-${clientId}`);
    await this.#databases.use((connections) => forgetClient(connections, clientId));
  }

  /** A pattern is a square cut from one of the client's pictures, so it stays with her. */
  saveStyle(name: string, { pattern, ...gown }: Gown): Promise<HouseStyle> {
    return this.styles.create({ name, gown });
  }

  /** For as long as it is followed. Gives how many pictures are waiting for the server. */
  releasePictures(inUse: InUse): Observable<number> {
    return keepReleasingClientPictures(this.#databases, inUse);
  }
}

function applyPinChange(pin: PinHash | null, { command, refusal }: OutboxRow): PinHash | null {
  const holds = command.type === 'set-shop-pin' && !refusal && command.replaces === (pin?.salt ?? null);
  return holds ? command.pin : pin;
}
