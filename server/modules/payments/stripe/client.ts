import Stripe from 'stripe';
import { HttpError } from '../../../platform/http/http-error.ts';
import type { Settings } from '../../../platform/settings.ts';
import { noteOutcome } from '../../health/outcomes.ts';
import type { PaymentContext } from '../context.ts';

const TIMEOUT_MS = 15_000;

export function createStripe({ STRIPE_SECRET_KEY, STRIPE_API_URL }: Settings): Stripe | null {
  if (!STRIPE_SECRET_KEY) return null;
  const address = STRIPE_API_URL && addressOf(new URL(STRIPE_API_URL));
  return new Stripe(STRIPE_SECRET_KEY, {
    timeout: TIMEOUT_MS,
    maxNetworkRetries: 1,
    telemetry: false,
    ...address,
  });
}

function addressOf({ hostname: host, port, protocol }: URL): Stripe.StripeConfig {
  return protocol === 'http:' ? { host, protocol: 'http', port: port || 80 } : { host, port: port || 443 };
}

export function requireStripe({ stripe }: Pick<PaymentContext, 'stripe'>): Stripe {
  if (stripe) return stripe;
  throw new HttpError('not-set-up', 'This needs Stripe, which this studio has not set up.');
}

/** Does `work` in the account's turn. What Stripe says of a failure goes to the log, and not to the caller. */
export function inTurn<T>(
  { turns, database, logger }: PaymentContext,
  accountId: string,
  work: () => Promise<T>,
): Promise<T> {
  return turns.take(accountId, work).catch((error: unknown) => {
    if (!(error instanceof Stripe.errors.StripeError)) throw error;
    const { type, statusCode, requestId, message } = error;
    logger.error({ type, statusCode, requestId, reason: message }, 'A call to Stripe failed');
    const what = `A call failed (${statusCode ? `status ${statusCode}` : 'no answer'})`;
    noteOutcome({ database, logger }, { service: 'stripe', outcome: 'failure', what });
    throw new HttpError(
      'service-failed',
      'Our payment provider could not do this just now. Please try again.',
    );
  });
}

/** Stripe read the request and did nothing. After any other failure, the request may have taken effect. */
export function isRefusal(error: unknown): error is Error {
  return (
    error instanceof Stripe.errors.StripeInvalidRequestError || error instanceof Stripe.errors.StripeCardError
  );
}

export function idOf(object: string | { id: string } | null | undefined): string | null {
  return typeof object === 'string' ? object : (object?.id ?? null);
}
