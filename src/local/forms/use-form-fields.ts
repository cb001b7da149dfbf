import { type ChangeEvent, type RefObject, useEffect, useRef, useState } from 'react';
import { dropFormDraft, readFormDraft, saveFormDraft } from './drafts.ts';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

interface FormFields<Fields> {
  /** For the form element. */
  ref: RefObject<HTMLFormElement | null>;
  fields: Fields;
  /** False in the page as the server sent it, where nothing can be sent yet. */
  isLive: boolean;
  /** The props that tie a control to its field. */
  bind(name: keyof Fields & string): {
    name: string;
    value: string;
    onChange(event: ChangeEvent<Control>): void;
  };
  discardDraft(): Promise<void>;
}

/** A form's text, kept on the device as she types, so that a reload or a wrong turn loses none of it. */
export function useFormFields<Fields extends Record<string, string>>(
  draftName: string,
  blank: Fields,
): FormFields<Fields> {
  const ref = useRef<HTMLFormElement>(null);
  const [fields, setFields] = useState(blank);
  const [isLive, setIsLive] = useState(false);

  useEffect(() => {
    // She may have begun typing before the scripts arrived.
    const early = [...new FormData(ref.current ?? undefined)].filter(([name]) => name in blank);
    const isUntouched = early.every(([name, value]) => value === blank[name]);
    if (!isUntouched) setFields({ ...blank, ...Object.fromEntries(early) });
    setIsLive(true);
    void readFormDraft(draftName).then((draft) => {
      if (draft) setFields((current) => (current === blank ? { ...blank, ...draft } : current));
    });
  }, [draftName, blank]);

  return {
    ref,
    fields,
    isLive,
    bind: (name) => ({
      name,
      value: fields[name] ?? '',
      onChange({ target }): void {
        const next = { ...fields, [name]: target.value };
        setFields(next);
        void saveFormDraft(draftName, next);
      },
    }),
    discardDraft: () => dropFormDraft(draftName),
  };
}
