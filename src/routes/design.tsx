import { createFileRoute } from '@tanstack/react-router';
import { DesignPage } from '../features/studio/design-page.tsx';

export const Route = createFileRoute('/design')({ component: DesignPage });
