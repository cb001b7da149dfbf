import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { Settings } from '../settings.ts';
import { HttpError } from './http-error.ts';

const SELF = "'self'";
const NONE = "'none'";

const CUTOUT_WORKER = /^\/assets\/cutout\.worker-[\w-]+\.js$/;

/**
 * A worker follows the policy that its own script came with. The background-removal library compiles its array
 * code with `new Function`, so its worker, which has no page to touch and can reach only us, is allowed eval.
 */
const cutoutWorkerHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    scriptSrc: [SELF, "'unsafe-eval'"],
    connectSrc: [SELF, 'blob:'],
  },
  strictTransportSecurity: false,
});

export function securityHeaders(settings: Settings): MiddlewareHandler {
  const usual = strictHeaders(settings);
  return (c, next) => (CUTOUT_WORKER.test(c.req.path) ? cutoutWorkerHeaders : usual)(c, next);
}

function strictHeaders({ PUBLIC_URL }: Settings): MiddlewareHandler {
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: [NONE],
      // WebAssembly runs the pose models and the HEIC decoder. JavaScript's eval stays forbidden.
      scriptSrc: [SELF, "'wasm-unsafe-eval'"],
      // The HEIC decoder starts its worker from a blob.
      workerSrc: [SELF, 'blob:'],
      // Toasts and dialogs add <style> elements, and a shell cached for offline use cannot carry a fresh nonce.
      styleSrc: [SELF, "'unsafe-inline'"],
      imgSrc: [SELF, 'blob:', 'data:'],
      mediaSrc: [SELF, 'blob:'],
      connectSrc: [SELF, 'blob:'],
      fontSrc: [SELF],
      manifestSrc: [SELF],
      formAction: [SELF],
      baseUri: [NONE],
      frameAncestors: [NONE],
    },
    // Plain same-origin would break sign-in and payment pop-ups.
    crossOriginOpenerPolicy: 'same-origin-allow-popups',
    referrerPolicy: 'same-origin',
    strictTransportSecurity: PUBLIC_URL?.startsWith('https:') ? 'max-age=31536000' : false,
    xFrameOptions: 'DENY',
  });
}

/**
 * Refuses a write that another site's page made with her cookie. Our own page is known by the host it asked
 * for, so localhost, 127.0.0.1 and a LAN address all work with no setting. API clients send no Origin.
 */
export function refuseForeignWrites({ PUBLIC_URL }: Settings): MiddlewareHandler {
  return (c, next) => {
    const origin = c.req.header('Origin');
    const isRead = c.req.method === 'GET' || c.req.method === 'HEAD';
    if (isRead || origin === undefined || origin === PUBLIC_URL) return next();
    if (URL.canParse(origin) && new URL(origin).host === new URL(c.req.url).host) return next();
    throw new HttpError(
      'foreign-origin',
      `Requests from ${origin} are not accepted. Is PUBLIC_URL set correctly?`,
    );
  };
}
