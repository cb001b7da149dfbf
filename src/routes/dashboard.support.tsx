import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { SupportPage } from '../features/messages/support-page.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/dashboard/support')({
  validateSearch: textParams('thread'),
  component: SupportRoute,
});

function SupportRoute(): ReactElement {
  return <SupportPage open={Route.useSearch().thread} />;
}
