import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { AuthPage } from '../features/auth/auth-page.tsx';
import { authSearchSchema } from '../features/auth/auth-search.ts';

export const Route = createFileRoute('/auth')({ validateSearch: authSearchSchema, component: AuthRoute });

function AuthRoute(): ReactElement {
  return <AuthPage search={Route.useSearch()} />;
}
