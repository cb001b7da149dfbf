import { createMemoryHistory } from '@tanstack/react-router';
import { prerender } from 'react-dom/static';
import { App } from './app.tsx';
import type { FirstPaint } from './domain/first-paint.ts';
import { createAppRouter } from './router.ts';

/** The entry of the render bundle: gives what goes inside #root. */
export async function renderPage(href: string, firstPaint: FirstPaint): Promise<string> {
  const history = createMemoryHistory({ initialEntries: [href] });
  const router = createAppRouter(history, firstPaint.settings.launchMode);
  await router.load();
  const faults: unknown[] = [];
  const { prelude } = await prerender(<App router={router} firstPaint={firstPaint} />, {
    // React would move a large part out of line, and put it back with an inline script.
    progressiveChunkSize: Number.POSITIVE_INFINITY,
    onError: (error) => void faults.push(error),
  });
  if (faults.length > 0) throw faults[0];
  return new Response(prelude).text();
}
