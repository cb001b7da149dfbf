import type { ReactElement } from 'react';
import { CODE_LENGTH } from '../../domain/api/sign-in.ts';
import { TextField } from '../../ui/text-field.tsx';

/** It has no maxLength, which would cut short a code pasted with spaces. */
export function CodeField(): ReactElement {
  return (
    <div className="[&_input]:tracking-[0.4em] [&_input]:tabular-nums">
      <TextField
        label={`${CODE_LENGTH}-digit code`}
        name="code"
        inputMode="numeric"
        autoComplete="one-time-code"
        required
      />
    </div>
  );
}
