import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { plainText } from '../../content/article.ts';
import { FAQ_OPENING, faqSections } from '../../content/faq.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { StructuredData } from '../../ui/structured-data.tsx';
import { Invitation } from './invitation.tsx';
import { PageOpening } from './page-opening.tsx';
import { Words } from './prose.tsx';
import { Chapter } from './sections.tsx';

export function FaqPage(): ReactElement {
  const sections = faqSections(useSiteSettings());
  const mainEntity = sections
    .flatMap(({ questions }) => questions)
    .map(([name, answer]) => ({
      '@type': 'Question',
      name,
      acceptedAnswer: { '@type': 'Answer', text: plainText(answer) },
    }));
  return (
    <>
      <StructuredData data={{ '@type': 'FAQPage', mainEntity }} />
      <PageOpening {...FAQ_OPENING} />
      <div className="page">
        {sections.map(({ id, title, questions }) => (
          <Chapter key={id} id={id} title={title}>
            <div className="-my-4 divide-y divide-rule">
              {questions.map(([question, answer]) => (
                <details key={question} className="group">
                  <summary className="flex cursor-pointer list-none items-center justify-between gap-6 py-5 hover:text-accent md:text-lg [&::-webkit-details-marker]:hidden">
                    {question}
                    <Plus
                      aria-hidden
                      className="size-4 shrink-0 text-accent transition-transform group-open:rotate-45"
                    />
                  </summary>
                  <p className="max-w-2xl pb-6 leading-[1.75] text-muted">
                    <Words text={answer} />
                  </p>
                </details>
              ))}
            </div>
          </Chapter>
        ))}
      </div>
      <Invitation />
    </>
  );
}
