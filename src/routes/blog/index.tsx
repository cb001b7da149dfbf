import { createFileRoute } from '@tanstack/react-router';
import { BlogPage } from '../../features/pages/blog-pages.tsx';

export const Route = createFileRoute('/blog/')({ component: BlogPage });
