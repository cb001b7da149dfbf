import type { ReactElement } from 'react';
import { TEMPLATE_NOTE } from '../../content/legal/legal.ts';

export function TemplateNote({ text = TEMPLATE_NOTE.text }: { text?: string }): ReactElement {
  return (
    <div role="note" className="page max-w-4xl pb-12 md:pb-16">
      <p className="border-l-2 border-accent bg-linen px-5 py-4 text-sm leading-relaxed">
        <strong className="block font-medium">{TEMPLATE_NOTE.title}</strong> {text}
      </p>
    </div>
  );
}
