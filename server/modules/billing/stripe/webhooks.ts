import type Stripe from 'stripe';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { timestamp } from '../../../platform/database/time.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import { alertStaff } from '../../alerts/alert-staff.ts';
import type { PaymentContext } from '../../payments/context.ts';
import { requireStripe } from '../../payments/stripe/client.ts';
import { audit } from '../../staff/audit.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { type Cue, HANDLERS } from './events.ts';

type Arrival = Cue & { id: string; type: string };

/** The fields of an event's object that say whose it is. */
interface EventObject {
  id: string;
  object: string;
  customer?: string | null;
  payment_intent?: string | null;
}

const MAX_ERROR_LENGTH = 500;

/** `body` is the request's bytes as they came, since the signature covers exactly those. */
export async function receiveWebhook(
  context: PaymentContext,
  body: Buffer,
  signature: string,
): Promise<void> {
  const { id, type, data } = verify(context, body, signature);
  const cue = HANDLERS[type] && (await cueOf(context.database, data.object as EventObject));
  if (!cue) return;
  // A failure has Stripe send it again, for up to three days.
  if (await apply(context, { id, type, ...cue }))
    throw new HttpError('service-failed', 'The event could not be applied.');
}

export async function retryWebhook(context: PaymentContext, id: string, actorId: string): Promise<void> {
  const event = await findEvent(context.database, id);
  if (!event) throw new HttpError('not-found', 'There is no such webhook.');
  const detail = { eventId: id, type: event.type };
  await audit(context.database, { actorId, action: 'retry-webhook', subjectId: event.accountId, detail });
  const error = await apply(context, event);
  if (error) throw new HttpError('service-failed', `It failed again: ${error}`);
}

function verify(context: PaymentContext, body: Buffer, signature: string): Stripe.Event {
  const { webhooks } = requireStripe(context);
  try {
    return webhooks.constructEvent(body, signature, context.settings.STRIPE_WEBHOOK_SECRET ?? '');
  } catch {
    throw new HttpError(
      'bad-signature',
      'The signature is wrong or too old. Check STRIPE_WEBHOOK_SECRET and the clock.',
    );
  }
}

/** Undefined for what is no account's: one Stripe account can serve other sites, and outlives a deleted customer. */
async function cueOf(
  database: Database,
  { id, object, customer, payment_intent }: EventObject,
): Promise<Cue | undefined> {
  const objectId = ['charge', 'refund', 'dispute'].includes(object) ? payment_intent : id;
  if (!objectId) return undefined;
  const owners = customer
    ? database.selectFrom('stripeCustomer').select('accountId').where('customerId', '=', customer)
    : database.selectFrom('payment').select('accountId').where('stripeIntentId', '=', objectId);
  const owner = await owners.executeTakeFirst();
  return owner && { accountId: owner.accountId, objectId };
}

/** Applies an event once: its id commits with its effect. Gives the reason if it fails, which is kept for staff. */
function apply(context: PaymentContext, event: Arrival): Promise<string | undefined> {
  const { database, logger, turns } = context;
  return turns.take(event.accountId, async () => {
    if ((await findEvent(database, event.id))?.error === null) return undefined;
    try {
      const update = await HANDLERS[event.type as Stripe.Event.Type]?.(context, event);
      await changeAccount(context, event.accountId, async (transaction) => {
        await update?.(transaction);
        await storeAttempt(transaction, event, null);
      });
      return undefined;
    } catch (error) {
      const reason = ((error instanceof Error && error.message) || String(error)).slice(0, MAX_ERROR_LENGTH);
      return database.transaction().execute(async (transaction) => {
        // Deleting an account ends its subscription, and Stripe's word of that can arrive just as the account goes.
        if (!(await hasAccount(transaction, event.accountId))) return undefined;
        logger.error({ eventId: event.id, type: event.type, reason }, 'A webhook failed');
        await storeFailure(transaction, event, reason);
        return reason;
      });
    }
  });
}

async function hasAccount(database: Database, id: string): Promise<boolean> {
  return Boolean(await database.selectFrom('user').select('id').where('id', '=', id).executeTakeFirst());
}

function findEvent(database: Database, id: string): Promise<Tables['webhookEvent'] | undefined> {
  return database.selectFrom('webhookEvent').selectAll().where('id', '=', id).executeTakeFirst();
}

async function storeFailure(transaction: Database, event: Arrival, reason: string): Promise<void> {
  const { id, type, accountId } = event;
  await storeAttempt(transaction, event, reason);
  const path = `/admin/payments?view=webhooks&q=${id}&open=${id}`;
  await alertStaff(transaction, {
    kind: 'webhook',
    key: id,
    title: 'A webhook failed',
    detail: type,
    path,
    accountId,
  });
}

async function storeAttempt(
  database: Database,
  { id, type, accountId, objectId }: Arrival,
  error: string | null,
): Promise<void> {
  await database
    .insertInto('webhookEvent')
    .values({ id, type, accountId, objectId, error, attempts: 1, createdAt: timestamp() })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((row) => ({ error, attempts: row('webhookEvent.attempts', '+', 1) })),
    )
    .execute();
}
