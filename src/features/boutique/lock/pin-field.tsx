import type { ComponentProps, ReactElement } from 'react';
import { TextField } from '../../../ui/text-field.tsx';

/** Masked text rather than a password, which the browser would offer to remember, and then fill in for a client. */
export function PinField(props: ComponentProps<typeof TextField>): ReactElement {
  return (
    <div className="[&_input]:tracking-[0.5em] [&_input]:[-webkit-text-security:disc]">
      <TextField inputMode="numeric" autoComplete="off" spellCheck={false} {...props} />
    </div>
  );
}
