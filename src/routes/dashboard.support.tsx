import { createFileRoute } from '@tanstack/react-router';
import { SupportPage } from '../features/library/enquiry-pages.tsx';

export const Route = createFileRoute('/dashboard/support')({ component: SupportPage });
