import { Link } from '@tanstack/react-router';
import { type ChangeEvent, type FormEvent, type ReactElement, useState } from 'react';
import { ApiError } from '../../local/api/api-error.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { PasswordField } from '../../workbench/forms/password-field.tsx';
import type { AuthTab } from './auth-search.ts';

export interface AuthFields {
  name: string;
  email: string;
  password: string;
}

interface Problem {
  tab: AuthTab;
  title: string;
  message: string;
  code?: string;
}

const WORDING = {
  signin: {
    action: 'Sign In',
    failed: 'Sign in failed',
    incomplete: { title: 'Email and password required', message: 'Please enter your email and password.' },
  },
  signup: {
    action: 'Create Account',
    failed: 'Sign up failed',
    incomplete: {
      title: 'All fields required',
      message: 'Please fill in all fields to create your account.',
    },
  },
} as const;

interface AuthFormProps {
  tab: AuthTab;
  /** What the field starts with. */
  email: string | undefined;
  busy: boolean;
  onSubmit: (fields: AuthFields) => Promise<void>;
  onShowSignIn: () => void;
}

export function AuthForm({ tab, email = '', busy, onSubmit, onShowSignIn }: AuthFormProps): ReactElement {
  const [fields, setFields] = useState<AuthFields>({ name: '', email, password: '' });
  const [problem, setProblem] = useState<Problem>();
  const signingUp = tab === 'signup';
  const { action, failed, incomplete } = WORDING[tab];

  function change({ target }: ChangeEvent<HTMLInputElement>): void {
    setFields((previous) => ({ ...previous, [target.name]: target.value }));
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const complete = fields.email.trim() && fields.password && (!signingUp || fields.name.trim());
    if (!complete) return setProblem({ tab, ...incomplete });
    setProblem(undefined);
    try {
      await onSubmit(fields);
    } catch (error) {
      const { message, code } =
        error instanceof ApiError ? error : { message: 'Please try again.', code: '' };
      setProblem({ tab, title: failed, message, code });
    }
  }

  return (
    <form noValidate onSubmit={submit} className="space-y-4">
      {signingUp && (
        <TextField
          label="Full name"
          name="name"
          autoComplete="name"
          required
          value={fields.name}
          onChange={change}
        />
      )}
      <TextField
        label="Email"
        name="email"
        type="email"
        autoComplete="email"
        required
        value={fields.email}
        onChange={change}
      />
      <PasswordField
        label="Password"
        name="password"
        isNew={signingUp}
        value={fields.password}
        onChange={change}
      />
      {!signingUp && (
        <p className="-mt-3 mb-0 text-right">
          <Link
            to="/reset-password"
            search={{ email: fields.email.trim() || undefined }}
            className={buttonClass('link', 'text-muted')}
          >
            Forgot your password?
          </Link>
        </p>
      )}
      {problem?.tab === tab && (
        <Notice
          tone="problem"
          title={problem.title}
          actions={
            problem.code === 'email-taken' && (
              <Button look="outline" onClick={onShowSignIn}>
                Sign in instead
              </Button>
            )
          }
        >
          {problem.message}
        </Notice>
      )}
      <Button type="submit" busy={busy} className="mt-2 w-full">
        {action}
      </Button>
    </form>
  );
}
