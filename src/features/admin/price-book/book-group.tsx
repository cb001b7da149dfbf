import { clsx } from 'clsx';
import { type ReactElement, useId } from 'react';
import type { Entries } from '../../../domain/pricing/entries.ts';
import type { BookField, BookGroup } from './fields.ts';
import { asTyped, type Typed, UNITS } from './typed-figures.ts';

export interface Editing {
  saved: Entries;
  typed: Typed;
  faults: Record<string, string>;
  changed: ReadonlySet<string>;
  onType: (path: string, value: Typed[string]) => void;
}

function Figure({
  field: { path, name, measure },
  editing,
}: {
  field: BookField;
  editing: Editing;
}): ReactElement {
  const { saved, typed, faults, changed, onType } = editing;
  const id = useId();
  if (measure === 'mark') {
    return (
      <label className="grid h-11 w-14 shrink-0 cursor-pointer place-items-center sm:w-24">
        <input
          type="checkbox"
          aria-label={name}
          checked={Boolean(typed[path] ?? saved[path])}
          onChange={({ target }) => onType(path, target.checked)}
          className="size-5 accent-ink"
        />
      </label>
    );
  }
  const unit = UNITS[measure];
  return (
    <div className="relative w-22 shrink-0 sm:w-24">
      <input
        aria-label={name}
        aria-invalid={path in faults}
        aria-describedby={`${id}-unit ${id}-fault`}
        inputMode="decimal"
        autoComplete="off"
        maxLength={16}
        value={String(typed[path] ?? asTyped(Number(saved[path]), measure))}
        onChange={({ target }) => onType(path, target.value)}
        className={clsx(
          'h-11 w-full scroll-mb-32 border border-edge px-2.5 text-right text-base tabular-nums outline-offset-0 aria-invalid:border-alert',
          { $: 'pl-6', h: 'pr-6', '%': 'pr-7', days: 'pr-10' }[unit],
          changed.has(path) ? 'bg-linen font-semibold' : 'bg-card',
        )}
      />
      <span
        id={`${id}-unit`}
        className={clsx(
          'pointer-events-none absolute top-3.5 text-xs text-muted',
          unit === '$' ? 'left-2.5' : 'right-2',
        )}
      >
        {unit}
      </span>
      <p id={`${id}-fault`} className="mt-1 text-xs text-alert empty:hidden">
        {faults[path]}
      </p>
    </div>
  );
}

export function BookGroupFields({ group, editing }: { group: BookGroup; editing: Editing }): ReactElement {
  const { title, columns, rows } = group;
  return (
    <fieldset className="min-w-0">
      <legend className="headline mb-3 text-2xl">{title}</legend>
      <div aria-hidden className="flex justify-end gap-2 pb-2 text-xs text-muted empty:hidden">
        {columns.map((column) => (
          <span key={column} className={clsx('text-center sm:w-24', column === 'Premium' ? 'w-14' : 'w-22')}>
            {column}
          </span>
        ))}
      </div>
      <div className={clsx('grid gap-x-8 border-t border-rule', columns.length === 0 && 'sm:grid-cols-2')}>
        {rows.map(({ label, note, fields }) => (
          <div key={label} className="flex items-start gap-2 border-b border-rule py-1.5">
            <p className="flex min-h-11 min-w-0 grow flex-col justify-center text-sm">
              {label} {note && <span className="text-xs text-muted">{note}</span>}
            </p>
            {fields.map((field) => (
              <Figure key={field.path} field={field} editing={editing} />
            ))}
          </div>
        ))}
      </div>
    </fieldset>
  );
}
