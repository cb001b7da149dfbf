import { Eye, EyeOff } from 'lucide-react';
import { type ChangeEvent, type FormEvent, type ReactElement, useState } from 'react';
import { MIN_PASSWORD_LENGTH } from '../../domain/api/account.ts';
import { ApiError } from '../../local/api/api-error.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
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
  busy: boolean;
  onSubmit: (fields: AuthFields) => Promise<void>;
  onShowSignIn: () => void;
}

export function AuthForm({ tab, busy, onSubmit, onShowSignIn }: AuthFormProps): ReactElement {
  const [fields, setFields] = useState<AuthFields>({ name: '', email: '', password: '' });
  const [problem, setProblem] = useState<Problem>();
  const [revealed, setRevealed] = useState(false);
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
      <TextField
        label="Password"
        name="password"
        type={revealed ? 'text' : 'password'}
        autoComplete={signingUp ? 'new-password' : 'current-password'}
        autoCapitalize="none"
        spellCheck={false}
        required
        minLength={signingUp ? MIN_PASSWORD_LENGTH : undefined}
        hint={signingUp ? `At least ${MIN_PASSWORD_LENGTH} characters` : undefined}
        value={fields.password}
        onChange={change}
        trailing={
          <button
            type="button"
            aria-pressed={revealed}
            onClick={() => setRevealed(!revealed)}
            className="grid w-12 place-items-center text-muted *:size-4"
          >
            {revealed ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
            <span className="sr-only">Show password</span>
          </button>
        }
      />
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
