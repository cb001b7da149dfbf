import { useEffect, useMemo, useState } from 'react';
import { currentOwner } from '../../local/saved/saved-record.ts';
import { typedFieldsOf } from '../../local/saved/typed-fields.ts';

export interface KeptFields<Fields> {
  fields: Fields;
  change(parts: Partial<Fields>): void;
}

/** A form's fields, kept on the device at every key. What she types before they are restored wins. */
export function useKeptFields<Fields extends Record<string, string>>(
  form: string,
  initial: Fields,
): KeptFields<Fields> {
  const record = useMemo(() => typedFieldsOf(form), [form]);
  const [typed, setTyped] = useState<Record<string, string>>({});
  useEffect(() => {
    void record.restore(currentOwner()).then((kept) => setTyped((since) => ({ ...kept?.fields, ...since })));
  }, [record]);
  return {
    fields: { ...initial, ...typed },
    change(parts): void {
      setTyped((earlier) => ({ ...earlier, ...parts }));
      void record.save(currentOwner(), { fields: { ...typed, ...parts } });
    },
  };
}
