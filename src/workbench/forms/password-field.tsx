import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { MIN_PASSWORD_LENGTH } from '../../domain/api/account.ts';
import { TextField } from '../../ui/text-field.tsx';

interface PasswordFieldProps extends ComponentProps<typeof TextField> {
  /** She is choosing it, not recalling it. */
  isNew?: boolean;
}

export function PasswordField({ isNew = false, ...field }: PasswordFieldProps): ReactElement {
  const [revealed, setRevealed] = useState(false);
  return (
    <TextField
      type={revealed ? 'text' : 'password'}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      autoCapitalize="none"
      spellCheck={false}
      required
      minLength={isNew ? MIN_PASSWORD_LENGTH : undefined}
      hint={isNew ? `At least ${MIN_PASSWORD_LENGTH} characters` : undefined}
      trailing={
        <button
          type="button"
          aria-pressed={revealed}
          onClick={() => setRevealed(!revealed)}
          className="grid w-12 place-items-center text-muted *:size-4"
        >
          {revealed ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
          <span className="sr-only">Show {field.label.toLowerCase()}</span>
        </button>
      }
      {...field}
    />
  );
}
