import { Link } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { requestResetLink, requestSignInOptions } from '../../local/api/sign-in-api.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { type FormFields, RequestForm } from '../../workbench/forms/request-form.tsx';
import { useAnswer } from '../../workbench/use-answer.ts';
import { AuthLayout } from './auth-layout.tsx';

const HEADING = 'Forgot your password?';

export function ForgotPasswordPage({ email }: { email: string | undefined }): ReactElement {
  const { answer } = useAnswer(requestSignInOptions);
  const [sentTo, setSentTo] = useState<string>();

  async function ask(fields: FormFields): Promise<void> {
    await requestResetLink(fields);
    setSentTo(fields.email?.trim());
  }

  const back = (
    <Link to="/auth" className={buttonClass('link', 'mt-4 w-full justify-center')}>
      Back to sign in
    </Link>
  );

  if (answer === 'loading') return <PageLoading />;
  if (typeof answer === 'object' && !answer.value.mail) {
    return (
      <AuthLayout
        heading={HEADING}
        lead="This studio doesn't send email, so its staff will give you a link to choose a new password. Tell them the address you signed up with. Your designs are safe meanwhile."
      >
        <Link to="/contact" className={buttonClass('solid', 'mt-7 w-full')}>
          Contact the studio
        </Link>
        {back}
      </AuthLayout>
    );
  }
  if (sentTo) {
    return (
      <AuthLayout
        heading="Check your email"
        lead={`If ${sentTo} has an account, a link to choose a new password is on its way. It may be in your spam folder.`}
      >
        {back}
      </AuthLayout>
    );
  }
  return (
    <AuthLayout heading={HEADING} lead="We will email you a link to choose a new one.">
      <RequestForm action="Send Reset Link" failed="The link was not sent" onSubmit={ask} className="mt-7">
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="email"
          required
          defaultValue={email}
        />
      </RequestForm>
      {back}
    </AuthLayout>
  );
}
