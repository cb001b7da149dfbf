import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { InquiryPage } from '../features/pages/inquiry-page.tsx';

export const Route = createFileRoute('/contact')({ component: ContactRoute });

function ContactRoute(): ReactElement {
  return <InquiryPage kind="contact" />;
}
