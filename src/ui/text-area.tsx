import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';

interface TextAreaProps extends Omit<ComponentProps<'textarea'>, 'id' | 'className'> {
  label: string;
  /** Under the field, and read out with it. */
  hint?: ReactNode;
}

export function TextArea({ label, hint, ...props }: TextAreaProps): ReactElement {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className="eyebrow text-muted">
        {label}
      </label>
      <textarea
        id={id}
        rows={3}
        aria-describedby={hint ? `${id}-hint` : undefined}
        className="mt-1.5 block w-full resize-none border border-edge bg-card px-4 py-3 text-base outline-offset-0 aria-invalid:border-alert"
        {...props}
      />
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
