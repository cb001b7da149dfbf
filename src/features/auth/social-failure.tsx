import type { ReactElement } from 'react';
import { type Provider, type SocialFailure, SUSPENDED } from '../../domain/sign-in-providers.ts';
import { Notice } from '../../ui/notice.tsx';
import { PROVIDER_NAMES } from '../../workbench/provider-names.ts';

/** Our own words for each code: text from the address is never shown. */
const REASONS: Record<SocialFailure, string> = {
  denied: 'Permission was not given, so nothing has changed. Try again, or use your email.',
  'email-taken': 'An account already uses that email. Please sign in the way you did before.',
  expired: 'That took too long, or began in another browser. Please try again.',
  suspended: SUSPENDED,
  failed: 'We could not confirm who you are. Try again, or use your email.',
};

export function failedTitle(provider: Provider): string {
  return `${PROVIDER_NAMES[provider]} sign in failed`;
}

export function SocialFailureNotice({
  provider,
  error,
}: {
  provider: Provider;
  error: string;
}): ReactElement {
  return (
    <Notice tone="problem" title={failedTitle(provider)} className="mt-4">
      {Object.hasOwn(REASONS, error) ? REASONS[error as SocialFailure] : REASONS.failed}
    </Notice>
  );
}
