import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { InquiryPage } from '../features/pages/inquiry-page.tsx';
import { BoutiqueSection } from '../features/shop-application/boutique-section.tsx';

export const Route = createFileRoute('/collaborate')({ component: CollaborateRoute });

function CollaborateRoute(): ReactElement {
  return (
    <>
      <InquiryPage kind="collaborate" />
      <BoutiqueSection />
    </>
  );
}
