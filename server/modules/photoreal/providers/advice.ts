import type { FailureKind } from './failure.ts';

/** What each failure means for the operator, and what to do about it. */
export const ADVICE: Record<FailureKind, string> = {
  'rate-limited':
    'The key was accepted, but the account is sending too much. Wait, or lower PHOTOREAL_CONCURRENCY.',
  overloaded: 'The provider is too busy just now. Try again in a few minutes.',
  'bad-key':
    'The key was not accepted. Check IMAGE_API_KEY, and that it belongs to the provider in IMAGE_PROVIDER.',
  'out-of-funds':
    'The account has no credit, or has reached a spending limit. Put that right with the provider.',
  'daily-limit':
    "The account has used the provider's quota for today. Check that billing is on for its project.",
  'account-restricted':
    'The provider will not serve this account. It may need verification or billing, be suspended, or be in a country that is not served.',
  misconfigured: 'The request was not understood or was redirected. Check IMAGE_MODEL and IMAGE_BASE_URL.',
  unreachable: 'Nothing was sent. Check IMAGE_BASE_URL, and that this machine can reach it.',
  refused: "The settings work, but the provider's safety filter stopped the picture.",
  empty:
    'The provider answered without a picture. Try again, and check that IMAGE_MODEL is one that edits images.',
  unusable: 'What came back cannot be used. Check that the model edits images, at the size it is asked for.',
  unchanged: 'The model sent its input back. Check that it is one that edits images.',
  'timed-out': 'If the model is slow, raise IMAGE_TIMEOUT_SECONDS.',
  broken:
    'The fault is at the provider or on the way there. Try again, and check that IMAGE_BASE_URL is its API.',
  cancelled: 'The call was stopped from this side.',
};
