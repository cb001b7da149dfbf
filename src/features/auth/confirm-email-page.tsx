import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { toast } from 'sonner';
import { isRefusal } from '../../local/api/api-error.ts';
import { confirmByLink } from '../../local/api/sign-in-api.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { PasswordField } from '../../workbench/forms/password-field.tsx';
import { type FormFields, RequestForm, reasonFor } from '../../workbench/forms/request-form.tsx';
import { AuthLayout } from './auth-layout.tsx';
import { useProof } from './use-proof.ts';

/** Where the link in a confirmation mail leads. It then goes home: the page she waited on goes on by itself. */
export function ConfirmEmailPage({ token }: { token: string }): ReactElement {
  const navigate = useNavigate();
  const { needsPassword, prove } = useProof();
  const [failure, setFailure] = useState<unknown>();
  const hasTried = useRef(false);

  async function confirm(fields?: FormFields): Promise<void> {
    if (!(await prove(() => confirmByLink({ ...fields, token })))) return;
    toast.success('Your email address is confirmed.');
    await navigate({ to: '/', replace: true });
  }

  function attempt(): void {
    setFailure(undefined);
    confirm().catch(setFailure);
  }

  // The link works only once.
  useEffect(() => {
    if (!hasTried.current) attempt();
    hasTried.current = true;
  });

  if (needsPassword) {
    return (
      <AuthLayout
        heading="One last step"
        lead="This link has opened in a different browser, so please enter your password to show that it is you."
      >
        <RequestForm action="Confirm Email" failed="Confirmation failed" onSubmit={confirm} className="mt-7">
          <PasswordField label="Password" name="password" />
        </RequestForm>
        <Link to="/reset-password" className={buttonClass('link', 'mt-4 w-full justify-center')}>
          Forgot your password?
        </Link>
      </AuthLayout>
    );
  }
  if (!failure) return <PageLoading />;
  return (
    <AuthLayout heading="We couldn't use this link" lead={reasonFor(failure)}>
      {!isRefusal(failure) && (
        <Button onClick={attempt} className="mt-7 -mb-4 w-full">
          Try Again
        </Button>
      )}
      <Link to="/auth" className={buttonClass('outline', 'mt-7 w-full')}>
        Continue to the studio
      </Link>
    </AuthLayout>
  );
}
