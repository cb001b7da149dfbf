import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { WaitlistThankYouPage } from '../features/landing/waitlist-thank-you-page.tsx';

export const Route = createFileRoute('/waitlist-thank-you')({
  validateSearch: (search): { success?: unknown; t?: unknown; e?: unknown } => search,
  component: WaitlistThankYouRoute,
});

function WaitlistThankYouRoute(): ReactElement {
  const { e } = Route.useSearch();
  return <WaitlistThankYouPage encodedEmail={typeof e === 'string' ? e : undefined} />;
}
