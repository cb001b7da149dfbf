import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { ApiError } from '../../local/api/api-error.ts';
import { resetPassword } from '../../local/api/sign-in-api.ts';
import { takeAuthRedirect } from '../../local/session/auth-redirect.ts';
import { authenticate } from '../../local/session/session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PasswordField } from '../../workbench/forms/password-field.tsx';
import { type FormFields, RequestForm } from '../../workbench/forms/request-form.tsx';
import { AuthLayout } from './auth-layout.tsx';

export function ResetPasswordPage({ token }: { token: string }): ReactElement {
  const navigate = useNavigate();
  const [isExpired, setExpired] = useState(false);

  async function reset(fields: FormFields): Promise<void> {
    try {
      await authenticate(() => resetPassword({ ...fields, token }));
    } catch (error) {
      if (error instanceof ApiError && error.code === 'expired-link') return setExpired(true);
      throw error;
    }
    toast.success('Your password has been changed.');
    await navigate({ href: takeAuthRedirect() ?? '/dashboard', replace: true });
  }

  if (isExpired) {
    return (
      <AuthLayout
        heading="This link has expired"
        lead="A link works once, and only for a while. Your password has not changed."
      >
        <Link to="/reset-password" className={buttonClass('solid', 'mt-7 w-full')}>
          Ask for a new link
        </Link>
      </AuthLayout>
    );
  }
  return (
    <AuthLayout
      heading="Choose a new password"
      lead="You will be signed in here, and signed out everywhere else."
    >
      <RequestForm
        action="Save Password"
        failed="Your password was not changed"
        onSubmit={reset}
        className="mt-7"
      >
        <PasswordField label="New password" name="password" isNew />
      </RequestForm>
    </AuthLayout>
  );
}
