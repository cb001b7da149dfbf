import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { AuthPage } from '../features/auth/auth-page.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/auth')({
  validateSearch: textParams('tab', 'upgrade', 'reason', 'returnTo', 'redirect'),
  component: AuthRoute,
});

function AuthRoute(): ReactElement {
  return <AuthPage search={Route.useSearch()} />;
}
