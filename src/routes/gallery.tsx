import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { GalleryPage } from '../features/gallery/gallery-page.tsx';
import { readGallerySearch } from '../features/gallery/gallery-search.ts';

export const Route = createFileRoute('/gallery')({
  validateSearch: readGallerySearch,
  component: GalleryRoute,
});

function GalleryRoute(): ReactElement {
  return <GalleryPage search={Route.useSearch()} />;
}
