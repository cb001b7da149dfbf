import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ForgotPasswordPage } from '../features/auth/forgot-password-page.tsx';
import { ResetPasswordPage } from '../features/auth/reset-password-page.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/reset-password')({
  validateSearch: textParams('token', 'email'),
  component: ResetPasswordRoute,
});

function ResetPasswordRoute(): ReactElement {
  const { token, email } = Route.useSearch();
  return token ? <ResetPasswordPage key={token} token={token} /> : <ForgotPasswordPage email={email} />;
}
