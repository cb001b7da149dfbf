import { createFileRoute } from '@tanstack/react-router';
import { OverviewPage } from '../features/library/overview-page.tsx';

export const Route = createFileRoute('/dashboard/')({ component: OverviewPage });
