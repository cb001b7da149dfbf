import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { AuthPage } from '../features/auth/auth-page.tsx';
import { flagParams } from '../ui/flag-params.ts';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/auth')({
  validateSearch: (search: Record<string, unknown>) => ({
    ...textParams('tab', 'upgrade', 'reason', 'returnTo', 'redirect', 'email', 'provider', 'error')(search),
    ...flagParams('awaitingConfirmation')(search),
  }),
  component: AuthRoute,
});

function AuthRoute(): ReactElement {
  return <AuthPage search={Route.useSearch()} />;
}
