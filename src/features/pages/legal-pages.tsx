import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { Section } from '../../content/article.ts';
import {
  LEGAL_OPENING,
  POLICIES,
  POLICY_PATHS,
  type PolicyPath,
  TEMPLATE_NOTE,
} from '../../content/legal/legal.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PageIndex } from './page-index.tsx';
import { PageOpening } from './page-opening.tsx';
import { Sections } from './sections.tsx';

const GUARANTEE = {
  to: '/satisfaction-guarantee',
  title: 'Satisfaction Guarantee',
  lead: 'What our guarantee covers, and how to claim under it.',
};

export function LegalCenterPage(): ReactElement {
  return (
    <>
      <PageOpening {...LEGAL_OPENING} />
      <TemplateNote />
      <div className="page max-w-4xl pb-20 md:pb-28">
        <PageIndex pages={[...POLICY_PATHS.map((to) => ({ to, ...POLICIES[to] })), GUARANTEE]} />
      </div>
    </>
  );
}

export function PolicyPage({ path, sections }: { path: PolicyPath; sections: Section[] }): ReactElement {
  return (
    <article>
      <PageOpening {...POLICIES[path]} />
      <TemplateNote />
      <Sections sections={sections} />
      <p className="page pb-14 text-center">
        <Link to="/legal" className={buttonClass('link')}>
          All our terms and policies
        </Link>
      </p>
    </article>
  );
}

function TemplateNote(): ReactElement {
  return (
    <div role="note" className="page max-w-4xl pb-12 md:pb-16">
      <p className="border-l-2 border-accent bg-linen px-5 py-4 text-sm leading-relaxed">
        <strong className="block font-medium">{TEMPLATE_NOTE.title}</strong> {TEMPLATE_NOTE.text}
      </p>
    </div>
  );
}
