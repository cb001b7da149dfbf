import type { ShownGown } from '../../domain/api/links.ts';
import type { Draft } from '../../domain/documents/draft.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import { downloadLinkPicture } from '../../local/api/links-api.ts';
import { getStore } from '../../local/store/current-store.ts';
import type { LocalStore } from '../../local/store/local-store.ts';

/** Puts a link's gown in the draft, with whoever she last dressed. A draft she had begun is kept apart. */
export async function takeIntoStudio(shown: ShownGown): Promise<void> {
  const store = await getStore();
  const sharedGown = await withOwnSwatch(store, shown);
  const draft = store.draft.value;
  const [latest] = await store.designs.list(1);
  const { wearer, photoConfirmed } = draft.wearer
    ? draft
    : { wearer: latest?.wearer, photoConfirmed: !!latest };
  if (isBegun(draft)) await store.draft.reopen(null);
  store.draft.update({ sharedGown, wearer: wearer ?? null, photoConfirmed, generateRequested: false });
  await store.draft.flush();
}

function isBegun({ message, inspirationPhotos, quizAnswers }: Draft): boolean {
  return message.trim() !== '' || inspirationPhotos.length > 0 || Object.keys(quizAnswers).length > 0;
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
