import { createFileRoute } from '@tanstack/react-router';
import { QuotePage } from '../features/library/enquiry-pages.tsx';

export const Route = createFileRoute('/quote-confirmation')({ component: QuotePage });
