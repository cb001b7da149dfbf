import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';

const CONTROL =
  'block w-full min-w-0 border border-edge bg-card px-4 text-base text-ink outline-offset-0 aria-invalid:border-alert';

interface FieldProps {
  label: string;
  fault?: string | undefined;
}

interface Ties {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

/** A labelled control that can say what is wrong with it. */
function Field({
  label,
  fault,
  children,
}: FieldProps & { children: (ties: Ties) => ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className="min-w-0 text-left">
      <label htmlFor={id} className="eyebrow mb-1.5 block text-muted">
        {label}
      </label>
      {children({ id, 'aria-invalid': Boolean(fault), 'aria-describedby': `${id}-fault` })}
      <p id={`${id}-fault`} className="mt-1.5 text-sm text-alert empty:hidden">
        {fault}
      </p>
    </div>
  );
}

export function InputField({ label, fault, ...input }: FieldProps & ComponentProps<'input'>): ReactElement {
  return (
    <Field label={label} fault={fault}>
      {(ties) => <input {...ties} {...input} className={`${CONTROL} h-12`} />}
    </Field>
  );
}

export function MessageField({
  label,
  fault,
  ...area
}: FieldProps & ComponentProps<'textarea'>): ReactElement {
  return (
    <Field label={label} fault={fault}>
      {(ties) => <textarea rows={7} {...ties} {...area} className={`${CONTROL} py-3 leading-relaxed`} />}
    </Field>
  );
}

interface SelectFieldProps extends FieldProps, ComponentProps<'select'> {
  /** Labels by value. */
  choices: Record<string, string>;
}

export function SelectField({ label, fault, choices, ...select }: SelectFieldProps): ReactElement {
  return (
    <Field label={label} fault={fault}>
      {(ties) => (
        <div className="relative">
          <select {...ties} {...select} className={`${CONTROL} h-12 appearance-none pr-10`}>
            {Object.entries(choices).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
          <ChevronDown aria-hidden className="pointer-events-none absolute top-4 right-4 size-4 text-muted" />
        </div>
      )}
    </Field>
  );
}
