import type { ReactElement } from 'react';
import { type Template, wordingSchema } from '../../../domain/api/admin-mail.ts';
import { faultsBy } from '../../../domain/api/typed-fields.ts';
import type { Faults } from '../../../domain/forms/fields.ts';
import {
  fillWording,
  type PlaceholderRules,
  placeholderFaults,
  type Wording,
} from '../../../domain/mail/wording.ts';
import type { Bound } from '../../../workbench/admin/action.tsx';
import { InputField, MessageField } from '../../../workbench/forms/field.tsx';

export function wordingFaults(wording: Wording, rules: PlaceholderRules): Faults<Wording> {
  return { ...placeholderFaults(wording, rules), ...faultsBy(wordingSchema, wording) };
}

export function WordingFields({
  bind,
  rules,
}: {
  bind: (name: keyof Wording) => Bound;
  rules: PlaceholderRules;
}): ReactElement {
  return (
    <>
      <InputField label="Subject" autoComplete="off" data-autofocus {...bind('subject')} />
      <MessageField label="Message" rows={6} {...bind('body')} />
      <p className="text-xs leading-relaxed text-muted">
        Plain text, with a blank line between paragraphs. You can use{' '}
        {rules.allowed.map((name) => `{${name}}`).join(', ')}.
      </p>
    </>
  );
}

export function LetterPreview({
  wording,
  examples,
  fixed,
}: { wording: Wording } & Pick<Template, 'examples' | 'fixed'>): ReactElement {
  const { subject, paragraphs } = fillWording(wording, examples);
  return (
    <section aria-label="Preview" className="min-w-0 bg-linen p-4">
      <p className="eyebrow mb-3 text-muted">Preview</p>
      <div className="space-y-4 border border-rule bg-card p-6 text-sm leading-relaxed wrap-anywhere *:empty:hidden">
        <p className="headline text-2xl">{subject}</p>
        <p className="whitespace-pre-line">{paragraphs.join('\n\n')}</p>
        <p className="bg-linen py-3 text-center text-2xl tracking-[0.3em]">{fixed.code}</p>
        <p className="eyebrow w-fit bg-ink px-5 py-3 text-paper">{fixed.button}</p>
        <p className="text-xs text-muted">{fixed.footnote}</p>
      </div>
    </section>
  );
}
