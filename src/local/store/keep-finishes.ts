import { concatMap, type Subscription } from 'rxjs';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';
import type { Pictures } from './pictures.ts';

/** Older ones are fetched when first shown, so that a new device doesn't download them all. */
const FETCHED_AHEAD = 12;

/** Fetches her latest photoreal pictures as they arrive, on any page: unlike ours, they can't be drawn offline. */
export function keepFinishes(databases: Databases, pictures: Pictures): Subscription {
  return new Documents(databases, 'finish', null)
    .watchList(FETCHED_AHEAD)
    .pipe(
      concatMap(async (finishes) => {
        const sides = finishes.flatMap(({ front, back }) => [front, back]);
        for (const hash of sides.flatMap((side) => [side?.picture.thumbnail, side?.picture.hash])) {
          if (hash) await pictures.fetchAhead(hash).catch(() => undefined);
        }
      }),
    )
    .subscribe({ error: () => undefined });
}
