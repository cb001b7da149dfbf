import { registerRoute } from 'workbox-routing';
import { holdSharedPhotos, SHARE_TARGET } from '../src/local/device/shared-photos.ts';

/** A shared photo still has its metadata, so it goes to the page and never to the server. */
export function receiveSharedPhotos(): void {
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && url.pathname === SHARE_TARGET.path,
    async ({ request }) => {
      // If this fails, the page finds nothing and says so.
      await hold(request).catch(console.error);
      return Response.redirect(SHARE_TARGET.path, 303);
    },
    'POST',
  );
}

async function hold(request: Request): Promise<void> {
  const entries = (await request.formData()).getAll(SHARE_TARGET.field);
  await holdSharedPhotos(entries.filter((entry) => entry instanceof File));
}
