import { type ReactElement, type ReactNode, useId } from 'react';
import type { StaffSettings, Standing } from '../../../domain/api/admin-settings.ts';
import { SETTING_FIELDS } from '../../../domain/api/setting-fields.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { InputField, SelectField } from '../../../workbench/forms/field.tsx';
import { EditedNote, ResetAction } from './reset-action.tsx';
import { faultsOf, type SettingForm, type Typed } from './setting-form.ts';
import { useSeen } from './use-seen.ts';
import { changeSite } from './use-settings.ts';

interface GroupProps {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Group({ title, about, actions, children }: GroupProps): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="mb-12">
      <div className="mb-4 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div>
          <h2 id={id} className="headline text-2xl">
            {title}
          </h2>
          {about && <p className="mt-1.5 max-w-xl text-sm text-pretty wrap-anywhere text-muted">{about}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-x-6 gap-y-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function SettingRows({
  forms,
  settings,
}: {
  forms: SettingForm[];
  settings: StaffSettings;
}): ReactElement {
  return (
    <ul className="border-t border-rule">
      {forms.map((form) => (
        <SettingRow key={form.field} form={form} standing={settings.fields[form.field]} />
      ))}
    </ul>
  );
}

function SettingRow({ form, standing }: { form: SettingForm; standing: Standing }): ReactElement {
  const original = form.show(standing.original);
  return (
    <li className="grid items-baseline gap-x-6 border-b border-rule max-lg:pt-4 max-lg:pb-1 lg:grid-cols-[11rem_1fr_auto] lg:py-2">
      <h3 className="eyebrow text-muted max-lg:mb-1.5">{SETTING_FIELDS[form.field].label}</h3>
      <div className="min-w-0 lg:pb-2">
        <p className="whitespace-pre-line wrap-anywhere">
          {form.show(standing.value) || <span className="text-muted">None</span>}
        </p>
        <EditedNote standing={standing} />
      </div>
      <div className="flex gap-6 *:min-w-11">
        <ChangeAction form={form} value={standing.value} />
        <ResetAction
          field={form.field}
          standing={standing}
          backTo={original ? `“${original.replaceAll('\n', '; ')}”` : 'nothing'}
        />
      </div>
    </li>
  );
}

function ChangeAction({ form, value }: { form: SettingForm; value: unknown }): ReactElement {
  const { field, inputs } = form;
  const { label } = SETTING_FIELDS[field];
  const { seen, attempt } = useSeen(value);
  return (
    <Action<Typed & { seen: string }>
      label={form.action ?? `Change ${label.toLowerCase()}`}
      look="link"
      description={form.about}
      initial={{ ...form.toTyped(value), seen }}
      check={(typed) => faultsOf(form, typed)}
      run={async (typed, key) => {
        await attempt(typed, key, (was) =>
          changeSite('/settings', { field, was, value: form.fromTyped(typed) }),
        );
        return `${label}: saved.`;
      }}
    >
      {(bind) => (
        <div
          className={
            inputs.some(({ inputMode }) => inputMode) && inputs.length > 1
              ? 'grid grid-cols-2 gap-4'
              : 'space-y-4'
          }
        >
          {inputs.map(({ name, choices, expected: _, ...input }, index) => {
            const tied = { ...bind(name), 'data-autofocus': index === 0 || undefined };
            return choices ? (
              <SelectField key={name} label={input.label} choices={choices} {...tied} />
            ) : (
              <InputField key={name} autoComplete="off" {...input} {...tied} />
            );
          })}
        </div>
      )}
    </Action>
  );
}
