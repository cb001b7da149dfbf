interface Explanation {
  label: string;
  advice: string;
}

/** Why a call gave no picture, for staff. */
export const CAUSES = {
  'bad-key': {
    label: 'Key not accepted',
    advice:
      'Check IMAGE_API_KEY, and that it belongs to the provider in IMAGE_PROVIDER. Then restart the server.',
  },
  'account-restricted': {
    label: 'Account restricted',
    advice:
      "See the provider's console. The account may need verification or billing, be suspended, or be in a country that is not served.",
  },
  'out-of-funds': {
    label: 'Out of funds',
    advice: 'Add credit with the provider, or raise its spending limit.',
  },
  'daily-limit': {
    label: "Provider's daily limit",
    advice: "Wait for the provider's next day, or check that billing is on and ask it for a higher quota.",
  },
  misconfigured: { label: 'Request not understood', advice: 'Check IMAGE_MODEL and IMAGE_BASE_URL.' },
  unreachable: { label: 'No connection', advice: "Check IMAGE_BASE_URL and this server's network." },
  'rate-limited': {
    label: 'Rate limit',
    advice: 'A job is sent again after the wait asked for. If it is frequent, lower PHOTOREAL_CONCURRENCY.',
  },
  overloaded: { label: 'Provider busy', advice: 'It passes by itself. A job is sent again after a wait.' },
  refused: { label: 'Refused', advice: "The provider's safety filter stopped the request or the picture." },
  empty: {
    label: 'No picture',
    advice: 'The provider answered without one. If it always does, check that IMAGE_MODEL edits images.',
  },
  unusable: {
    label: 'Unusable picture',
    advice: 'It was damaged, too large or the wrong shape. Check that the model can make the size asked for.',
  },
  unchanged: {
    label: 'Unchanged',
    advice: 'The provider sent back a picture that it was given. Check that IMAGE_MODEL edits images.',
  },
  'timed-out': { label: 'Timed out', advice: 'If it is frequent, raise IMAGE_TIMEOUT_SECONDS.' },
  broken: {
    label: 'Provider error',
    advice: 'It failed or dropped the connection. If it always does, check that IMAGE_BASE_URL is its API.',
  },
  cancelled: { label: 'Cancelled', advice: 'It was stopped after it was sent.' },
  interrupted: { label: 'Interrupted', advice: 'This server stopped during the call.' },
  internal: { label: 'Not stored', advice: "A fault of this server's. See its log." },
} as const satisfies Record<string, Explanation>;

export type Cause = keyof typeof CAUSES;

/** Takes any cause, since a later server may add to them. */
export function explainCause(cause: string): Explanation {
  return Object.hasOwn(CAUSES, cause) ? CAUSES[cause as Cause] : { label: cause, advice: '' };
}
