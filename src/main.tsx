import './configure-zod.ts';
import { createBrowserHistory } from '@tanstack/react-router';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { followCurrency } from './local/currency/choose-currency.ts';
import { readFirstPaint } from './local/first-paint.ts';
import { watchQueuedForms } from './local/forms/watch-queued-forms.ts';
import { registerServiceWorker } from './local/register-service-worker.ts';
import { startSession } from './local/session/session.ts';
import { knownSiteSettings } from './local/site-settings.ts';
import { createAppRouter } from './router.ts';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

const router = createAppRouter(createBrowserHistory(), knownSiteSettings().launchMode);
const app = <App router={router} firstPaint={readFirstPaint()} />;

if (root.hasAttribute('data-drawn')) {
  // The router's own hydration needs an inline script. This has it build the server's tree without one.
  router.ssr = { manifest: undefined };
  void router.load().then(() => hydrateRoot(root, app));
} else {
  createRoot(root).render(app);
}
startSession();
followCurrency();
watchQueuedForms();
void registerServiceWorker();
