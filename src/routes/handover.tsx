import { createFileRoute } from '@tanstack/react-router';
import { HandoverPage } from '../features/handover/handover-page.tsx';

export const Route = createFileRoute('/handover')({ component: HandoverPage });
