import { combineLatest, filter, firstValueFrom, map, type Observable, of, timeout } from 'rxjs';
import type { Order } from '../../domain/orders/order.ts';
import type { NewClaim } from '../../domain/orders/steps.ts';
import type { Commands } from './commands.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';
import { type Errand, watchErrands } from './errands.ts';

const ARRIVAL_MS = 5000;

export interface HerOrder extends Order {
  id: string;
  updatedAt: number;
  /** Her claim, while the server has yet to take it. */
  unsent: Errand | null;
}

/** Her orders, to read offline. Only a claim is queued: every other step is in orders-api.ts. */
export class Orders {
  readonly #records: Documents<'order'>;
  readonly #commands: Commands;

  constructor(databases: Databases, commands: Commands, clientId: string | null) {
    this.#records = new Documents(databases, 'order', clientId);
    this.#commands = commands;
  }

  /** Add its photos to the store first, so that they are uploaded first. */
  claim(orderId: string, claim: NewClaim): Promise<void> {
    return this.#commands.send({ type: 'open-claim', orderId, ...claim });
  }

  /** Waits, though not for long, until an order that was just placed has reached this device. */
  async arrival(orderId: string): Promise<void> {
    const patience = timeout({ first: ARRIVAL_MS, with: () => of(null) });
    await firstValueFrom(this.#records.watch(orderId).pipe(filter(Boolean), patience));
  }

  /** Newest first. */
  watchList(): Observable<HerOrder[]> {
    return combineLatest([this.#records.watchList(), watchErrands(this.#commands, 'open-claim')]).pipe(
      map(([records, errands]) =>
        records.map((record) => errands.reduce<HerOrder>(withClaim, { ...record, unsent: null })),
      ),
    );
  }
}

function withClaim(order: HerOrder, errand: Errand): HerOrder {
  const { key, command, isSent } = errand;
  if (command.type !== 'open-claim' || command.orderId !== order.id) return order;
  const { kind, message, photos } = command;
  if (isSent && order.claims.some((claim) => claim.kind === kind && claim.message === message)) return order;
  const claim = { id: key, kind, message, photos, openedAt: Date.now(), resolution: null };
  return { ...order, claims: [...order.claims, claim], unsent: isSent ? order.unsent : errand };
}
