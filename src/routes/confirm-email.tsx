import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ConfirmEmailPage } from '../features/auth/confirm-email-page.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/confirm-email')({
  validateSearch: textParams('token'),
  component: ConfirmEmailRoute,
});

function ConfirmEmailRoute(): ReactElement {
  return <ConfirmEmailPage token={Route.useSearch().token ?? ''} />;
}
