import Stripe from 'stripe';
import { newId, now } from './account.ts';
import { present } from './wire.ts';

/** An address on loopback, or a function such as `(init) => app.request(path, init)`. */
type Endpoint = string | ((init: RequestInit) => Response | Promise<Response>);

/** Sends each event, signed, in the order it happened, unless a test holds them to send in its own way. */
export class Webhooks {
  readonly secret = newId('whsec');
  /** Every event so far, oldest first, with the object as it was then. */
  readonly events = [];
  /** Status 0 means that the endpoint could not be reached. */
  readonly deliveries: { id: string; type: string; status: number }[] = [];
  #endpoint?: Endpoint;
  #held?: object[];
  #sending: Promise<unknown> = Promise.resolve();

  sendTo(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  emit = (type: string, object: object) => {
    const event = {
      id: newId('evt'),
      object: 'event',
      type,
      api_version: Stripe.API_VERSION,
      created: now(),
      livemode: false,
      pending_webhooks: 1,
      request: null,
      data: { object: present(object) },
    };
    this.events.push(event);
    if (this.#held) this.#held.push(event);
    else if (this.#endpoint) this.deliver(event);
  };

  hold() {
    this.#held ??= [];
  }

  /** Stops holding, and hands over what was held without sending it. */
  take() {
    const held = this.#held ?? [];
    this.#held = undefined;
    return held;
  }

  release() {
    return this.deliver(...this.take());
  }

  /** Sends these, whether or not they were sent before. Resolves to the status of each answer. */
  deliver(...events) {
    const statuses = events.map((event) => {
      this.#sending = this.#sending.then(() => this.#send(event));
      return this.#sending;
    });
    return Promise.all(statuses);
  }

  /** Resolves when nothing is on its way, counting events that a handler's own calls set off. */
  async settled() {
    let last: Promise<unknown>;
    do {
      last = this.#sending;
      await last;
    } while (last !== this.#sending);
  }

  /** The request that carries an event. Indented like Stripe's, so that parsing and rewriting it breaks the signature. */
  sign(event: object, { secret = this.secret, timestamp = now() } = {}) {
    const payload = JSON.stringify(event, null, 2);
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
    const headers = { 'Content-Type': 'application/json; charset=utf-8', 'Stripe-Signature': signature };
    return { method: 'POST', headers, body: payload };
  }

  async #send(event) {
    const endpoint = this.#endpoint;
    const init = this.sign(event);
    const sent =
      typeof endpoint === 'string' ? fetch(endpoint, init).catch(() => ({ status: 0 })) : endpoint(init);
    const { status } = await sent;
    this.deliveries.push({ id: event.id, type: event.type, status });
    return status;
  }
}
