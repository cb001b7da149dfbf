import type { ReactElement } from 'react';
import { EstimatePanel, type EstimateSubject } from '../../workbench/estimate/estimate-panel.tsx';

export function EstimateSection(subject: EstimateSubject): ReactElement {
  return (
    <section aria-labelledby="estimate" className="mt-14 border-t border-rule pt-10">
      <h2 id="estimate" className="headline mb-6 text-3xl">
        To have it made
      </h2>
      <EstimatePanel key={subject.design.id} {...subject} />
    </section>
  );
}
