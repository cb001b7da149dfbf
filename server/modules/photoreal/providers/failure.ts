interface Handling {
  /** The provider did no work and says to come back, so sending again cannot be paid for twice. */
  isRetryable: boolean;
  /** Every job will fail in the same way until the operator acts. */
  needsOperator: boolean;
  mayBeBilled: boolean;
}

const PASSING: Handling = { isRetryable: true, needsOperator: false, mayBeBilled: false };
const STANDING: Handling = { isRetryable: false, needsOperator: true, mayBeBilled: false };
const SPENT: Handling = { isRetryable: false, needsOperator: false, mayBeBilled: true };

export const FAILURES = {
  'rate-limited': PASSING,
  overloaded: PASSING,
  'bad-key': STANDING,
  /** No credit, or a spending limit. */
  'out-of-funds': STANDING,
  'daily-limit': STANDING,
  'account-restricted': STANDING,
  /** An unknown model, a wrong address, a redirect, or a request that it does not take. */
  misconfigured: STANDING,
  /** No connection was made. */
  unreachable: STANDING,
  /** Its safety filter stopped the request or the picture. */
  refused: SPENT,
  /** It answered without a picture. */
  empty: SPENT,
  /** The picture does not decode, is too large or has the wrong shape. */
  unusable: SPENT,
  /** It sent back a picture that it was given. */
  unchanged: SPENT,
  'timed-out': SPENT,
  /** An error of its own, a dropped connection or an answer that cannot be read. */
  broken: SPENT,
  cancelled: SPENT,
} as const satisfies Record<string, Handling>;

export type FailureKind = keyof typeof FAILURES;

const USUAL_WAIT_MS = 10_000;
const SHORTEST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 10 * 60_000;

/** Its message is for the operator. It holds a status and a code, and never the provider's prose, which can echo a key or her words. */
export class ProviderFailure extends Error {
  override readonly name = 'ProviderFailure';
  readonly kind: FailureKind;
  /** How long to wait before sending again, or null if it must not be sent again. */
  readonly retryAfterMs: number | null;

  constructor(kind: FailureKind, detail: string, askedWaitMs = USUAL_WAIT_MS) {
    super(detail);
    this.kind = kind;
    this.retryAfterMs = FAILURES[kind].isRetryable
      ? Math.min(Math.max(Math.ceil(askedWaitMs), SHORTEST_WAIT_MS), LONGEST_WAIT_MS)
      : null;
  }
}
