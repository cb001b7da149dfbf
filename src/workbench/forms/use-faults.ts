import { useState } from 'react';
import { flushSync } from 'react-dom';
import type { Faults } from '../../domain/forms/fields.ts';

interface ShownFaults<Fields> {
  /** Each stays until she edits its field. */
  faults: Faults<Fields>;
  /** Shows these, moves to the first, and says whether there were none. */
  passes(form: HTMLFormElement, faults: Faults<Fields>): boolean;
}

export function useFaults<Fields extends Record<string, string>>(fields: Fields): ShownFaults<Fields> {
  const [found, setFound] = useState({ fields, faults: {} as Faults<Fields> });
  const standing = Object.entries(found.faults).filter(([name]) => found.fields[name] === fields[name]);
  return {
    faults: Object.fromEntries(standing) as Faults<Fields>,
    passes(form, faults): boolean {
      // At once, so that a screen reader finds the message when the field takes focus.
      flushSync(() => setFound({ fields, faults }));
      const first = form.querySelector<HTMLElement>('[aria-invalid="true"]');
      first?.focus();
      return !first;
    },
  };
}
