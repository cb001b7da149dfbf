import { createFileRoute } from '@tanstack/react-router';
import { SharedPhotoPage } from '../features/shared-photo/shared-photo-page.tsx';

export const Route = createFileRoute('/shared-photo')({ component: SharedPhotoPage });
