import { createFileRoute } from '@tanstack/react-router';
import { CirclePage } from '../features/circle/circle-page.tsx';

export const Route = createFileRoute('/dashboard/trusted-circle')({ component: CirclePage });
