import './configure-zod.ts';
import { createRouter, RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorPage } from './features/recovery/error-page.tsx';
import { NotFoundPage } from './features/shell/not-found-page.tsx';
import { registerServiceWorker } from './local/register-service-worker.ts';
import { routeTree } from './route-tree.gen.ts';
import { PageLoading } from './ui/spinner.tsx';

const router = createRouter({
  routeTree,
  defaultPreload: 'intent',
  defaultErrorComponent: ErrorPage,
  defaultNotFoundComponent: NotFoundPage,
  defaultPendingComponent: PageLoading,
  scrollRestoration: true,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

createRoot(root).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
void registerServiceWorker();
