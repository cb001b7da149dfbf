import type { Draft } from '../../domain/documents/draft.ts';
import { MAX_INSPIRATION_PHOTOS } from '../../domain/documents/draft.ts';
import { takeInInspiration } from '../../engine/intake/intake.ts';
import { withLock } from '../../local/device/lock.ts';
import { forgetSharedPhotos, readSharedPhotos } from '../../local/device/shared-photos.ts';
import { currentOwner } from '../../local/saved/saved-record.ts';
import { sharedInspiration } from '../../local/saved/shared-inspiration.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { toFailure } from '../../workbench/failure.ts';

const NO_ROOM = 'Your draft has all the inspiration photos it can hold. Remove one, then share this again.';

export interface Received {
  added: number;
  /** Why each of the others was left out. */
  problems: string[];
}

/** The change that makes these her inspiration photos, after any she has and as far as there is room. */
export function inspiredBy({ inspirationPhotos }: Draft, hashes: string[]): Pick<Draft, 'inspirationPhotos'> {
  return {
    inspirationPhotos: [...new Set([...inspirationPhotos, ...hashes])].slice(0, MAX_INSPIRATION_PHOTOS),
  };
}

export function isAtStyleStep({ wearer, photoConfirmed, category }: Draft): boolean {
  return wearer !== null && photoConfirmed && category !== null;
}

/** Moves what another app shared into her draft. */
export function receivePhotos(store: LocalStore): Promise<Received> {
  return withLock('toile-shared-photos', async () => {
    const owner = currentOwner();
    const waiting = (await sharedInspiration.restore(owner))?.photos ?? [];
    const hashes: string[] = [];
    const problems: string[] = [];
    for (const file of await readSharedPhotos()) {
      try {
        // Only a small copy is ever kept, so a large file needs no question.
        const { hash } = await store.pictures.add(await takeInInspiration(file, { shrink: true }));
        const change = inspiredBy(store.draft.value, [...waiting, ...hashes, hash]);
        if (change.inspirationPhotos.includes(hash)) hashes.push(hash);
        else problems.push(NO_ROOM);
      } catch (error) {
        problems.push(toFailure(error, "The photo couldn't be read.").message);
      }
    }
    if (hashes.length > 0) {
      store.draft.update({ ...inspiredBy(store.draft.value, hashes), generateRequested: false });
      await sharedInspiration.save(owner, { photos: [...new Set([...waiting, ...hashes])] });
      await store.draft.flush();
    }
    await forgetSharedPhotos();
    return { added: hashes.length, problems };
  });
}
