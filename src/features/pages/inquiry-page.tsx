import type { ReactElement } from 'react';
import { INQUIRY_WORDS } from '../../content/pages/inquiries.ts';
import type { InquiryKind } from '../../domain/forms/inquiry.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { buttonClass } from '../../ui/button.tsx';
import { InquiryDesk } from './inquiry-desk.tsx';
import { Terms } from './prose.tsx';

export function InquiryPage({ kind }: { kind: InquiryKind }): ReactElement {
  const { eyebrow, title, lead, notes } = INQUIRY_WORDS[kind];
  return (
    <div className="page grid grid-cols-1 gap-x-24 gap-y-10 py-12 md:py-20 lg:grid-cols-[5fr_6fr] lg:grid-rows-[auto_1fr]">
      <header>
        <p className="eyebrow text-accent">{eyebrow}</p>
        <h1 className="headline mt-4 text-5xl md:mt-6 lg:text-7xl">{title}</h1>
        <p className="mt-6 max-w-lg leading-relaxed text-pretty text-muted md:text-lg">{lead}</p>
      </header>
      <div className="self-start bg-linen p-5 sm:p-10 lg:row-span-2">
        <InquiryDesk kind={kind} />
      </div>
      <div className="max-w-lg">
        <Terms terms={notes} />
        <ContactDetails />
      </div>
    </div>
  );
}

function ContactDetails(): ReactElement {
  const { email, phone, address } = useSiteSettings().contact;
  return (
    <address className="mt-8 grid justify-items-start border-t border-rule pt-5 not-italic wrap-anywhere empty:hidden">
      {email && (
        <a href={`mailto:${email}`} className={buttonClass('link')}>
          {email}
        </a>
      )}
      {phone && (
        <a href={`tel:${phone.replace(/[^\d+]/g, '')}`} className={buttonClass('link')}>
          {phone}
        </a>
      )}
      {address && <p className="mt-3 text-sm leading-relaxed whitespace-pre-line text-muted">{address}</p>}
    </address>
  );
}
