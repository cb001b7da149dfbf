import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'id' | 'className'> {
  label: string;
  hint?: string;
  /** A control inside the field's right edge. */
  trailing?: ReactNode;
}

export function TextField({ label, hint, trailing, ...props }: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className="eyebrow text-muted">
        {label}
      </label>
      <div className="relative mt-1.5">
        <input
          id={id}
          aria-describedby={hint ? `${id}-hint` : undefined}
          className="h-12 w-full border border-edge bg-card pr-12 pl-4 text-base outline-offset-0 aria-invalid:border-alert"
          {...props}
        />
        {trailing && <div className="absolute inset-y-0 right-0 flex">{trailing}</div>}
      </div>
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
