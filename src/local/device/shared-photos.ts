/** Where another app's share sheet posts to. The service worker holds the files for the page at this path. */
export const SHARE_TARGET = { path: '/shared-photo', field: 'photos' } as const;

const INBOX = 'toile-shared-photos';

/** A new share replaces one that was never collected. */
export async function holdSharedPhotos(files: readonly Blob[]): Promise<void> {
  await forgetSharedPhotos();
  const inbox = await caches.open(INBOX);
  for (const [index, file] of files.entries()) {
    await inbox.put(`${SHARE_TARGET.path}/${index}`, new Response(file));
  }
}

export async function readSharedPhotos(): Promise<Blob[]> {
  if (!(await globalThis.caches?.has(INBOX))) return [];
  const held = await (await caches.open(INBOX)).matchAll();
  return Promise.all(held.map((response) => response.blob()));
}

export async function forgetSharedPhotos(): Promise<void> {
  await globalThis.caches?.delete(INBOX);
}
