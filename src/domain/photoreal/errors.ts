const UNAVAILABLE = 'Our design service is temporarily unavailable. Please try again in a few moments.';
const FAILED = 'Failed to generate images';

/** Why a finish was not made, in our own terms: a provider's status or words never reach the page. */
const MESSAGES = {
  'limit-reached': "You've reached your plan limit. Upgrade to continue generating designs.",
  'no-consent': 'Your photo is not sent anywhere until you agree to it.',
  'not-set-up': 'Photoreal pictures are not offered at the moment.',
  'daily-cap': "Today's photoreal pictures have all been taken. Please try again tomorrow.",
  'too-many-tries':
    'Several of your photoreal pictures have not been finished today. Please try again tomorrow.',
  refused: 'The image service would not make this picture. Try other words, or another photo.',
  'no-image': 'No edited images were returned',
  unchanged: 'The image service sent your picture back unchanged. Please try again.',
  unavailable: UNAVAILABLE,
  'timed-out': UNAVAILABLE,
  interrupted: 'Our design service restarted while making your picture. Please try again.',
  failed: FAILED,
} as const;

export type FinishError = keyof typeof MESSAGES;

/** Asking again straight away would get the same answer. */
const LASTING: readonly string[] = [
  'limit-reached',
  'no-consent',
  'not-set-up',
  'daily-cap',
  'too-many-tries',
] satisfies FinishError[];

/** Takes any code, since a later server may add to them. */
export function finishErrorMessage(code: string): string {
  return Object.hasOwn(MESSAGES, code) ? MESSAGES[code as FinishError] : FAILED;
}

export function isWorthRetrying(code: string): boolean {
  return !LASTING.includes(code);
}
