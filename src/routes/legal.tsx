import { createFileRoute } from '@tanstack/react-router';
import { LegalCenterPage } from '../features/pages/legal-pages.tsx';

export const Route = createFileRoute('/legal')({ component: LegalCenterPage });
