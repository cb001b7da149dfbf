import type { ShownGown } from '../../domain/api/links.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import { downloadLinkPicture } from '../../local/api/links-api.ts';
import { getStore } from '../../local/store/current-store.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { beginWithGown } from '../../workbench/begin-draft.ts';

export async function takeIntoStudio(shown: ShownGown): Promise<void> {
  await beginWithGown(await withOwnSwatch(await getStore(), shown));
}

/** A pattern names a picture in the sharer's account, so she needs a copy in hers. */
async function withOwnSwatch(store: LocalStore, { gown, pattern }: ShownGown): Promise<Gown> {
  if (!pattern) return gown;
  const blob = await downloadLinkPicture(pattern);
  const bitmap = await createImageBitmap(blob);
  const { width, height } = bitmap;
  bitmap.close();
  const { hash } = await store.pictures.add({ blob, width, height }, { thumbnail: false });
  return { ...gown, pattern: hash };
}
