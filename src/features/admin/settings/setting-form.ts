import {
  checkSetting,
  SETTING_FIELDS,
  type SettingField,
  type SettingValue,
} from '../../../domain/api/setting-fields.ts';

export type Typed = Record<string, string>;

export interface Input {
  name: string;
  label: string;
  type?: 'date' | 'email' | 'tel' | 'url';
  inputMode?: 'numeric' | 'decimal';
  /** Labels by value. */
  choices?: Record<string, string>;
  /** Follows its label when what was typed cannot be read. */
  expected?: string;
}

/** How one setting is shown and typed. */
export interface SettingForm<Value = unknown> {
  field: SettingField;
  /** On its button, where "Change" and the field's name would read badly. */
  action?: string;
  /** What it does, said in its dialog. */
  about: string;
  inputs: Input[];
  toTyped(value: Value): Typed;
  fromTyped(typed: Typed): unknown;
  /** Empty for nothing. */
  show(value: Value): string;
  /** The input that a fault belongs to, where the end of its path does not name one. */
  inputAt?(path: PropertyKey[], typed: Typed): string | undefined;
}

interface OneInput<Value> extends Omit<Input, 'name' | 'label'> {
  read?: (typed: string) => unknown;
  show?: (value: Value) => string;
}

export function oneInput<Field extends SettingField>(
  field: Field,
  about: string,
  { read = (typed) => typed.trim(), show, ...input }: OneInput<SettingValue<Field>> = {},
): SettingForm<SettingValue<Field>> {
  const asText = (value: unknown): string => (Array.isArray(value) ? value.join(', ') : String(value ?? ''));
  return {
    field,
    about,
    inputs: [{ name: 'value', label: SETTING_FIELDS[field].label, ...input }],
    toTyped: (value) => ({ value: asText(value) }),
    fromTyped: ({ value = '' }) => read(value),
    show: show ?? ((value) => input.choices?.[asText(value)] ?? asText(value)),
  };
}

/** By the schema that the server checks it with. */
export function faultsOf(form: SettingForm, typed: Typed): Typed {
  const faults: Typed = {};
  for (const { path, code, message } of checkSetting(form.field, form.fromTyped(typed)).error?.issues ?? []) {
    const name = form.inputAt?.(path, typed) ?? path.at(-1);
    const input = form.inputs.find((each) => each.name === name) ?? form.inputs[0];
    if (input)
      faults[input.name] ??= `${input.label} ${(code === 'invalid_type' && input.expected) || message}`;
  }
  return faults;
}
