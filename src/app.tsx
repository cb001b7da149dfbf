import { type RegisteredRouter, RouterProvider } from '@tanstack/react-router';
import { type ReactElement, StrictMode } from 'react';
import type { FirstPaint } from './domain/first-paint.ts';
import { FirstPaintContext } from './local/first-paint.ts';

interface AppProps {
  router: RegisteredRouter;
  firstPaint: FirstPaint | null;
}

/** The same tree on the server and in the browser, or hydration would not match. */
export function App({ router, firstPaint }: AppProps): ReactElement {
  return (
    <StrictMode>
      <FirstPaintContext value={firstPaint}>
        <RouterProvider router={router} />
      </FirstPaintContext>
    </StrictMode>
  );
}
