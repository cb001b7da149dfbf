import { createFileRoute } from '@tanstack/react-router';
import { FavouritesPage } from '../features/library/favourites-page.tsx';

export const Route = createFileRoute('/dashboard/favorites')({ component: FavouritesPage });
