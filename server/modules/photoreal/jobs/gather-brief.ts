import type { DesignData, DesignVersion } from '../../../../src/domain/documents/design.ts';
import type { Finish } from '../../../../src/domain/documents/finish.ts';
import { additionsFor, photoSchema } from '../../../../src/domain/documents/photo.ts';
import { wishesOf } from '../../../../src/domain/photoreal/wishes.ts';
import { findPicture, type PictureStores, readPicture } from '../../pictures/pictures.ts';
import { readDocuments } from '../../sync/documents.ts';
import type { Brief } from '../prompts/brief.ts';
import { readFinish } from '../results/finish-records.ts';
import { readClean } from '../results/originals.ts';
import { photoIdOf, readDesign } from '../stored-design.ts';
import type { Job, JobRequest } from './queue.ts';

/** All that the job's next side is made from. Undefined if its design has gone, or is on another wearer. */
export async function gatherBrief(stores: PictureStores, job: Job): Promise<Brief | undefined> {
  const { accountId, view } = job;
  const design = await readDesign(stores.database, job);
  const version = design?.versions.find(({ id }) => id === job.versionId);
  const finish = design && (await readFinish(stores.database, job));
  if (!design || !version || finish?.photoId !== photoIdOf(design)) return undefined;

  const { action, guides }: JobRequest = JSON.parse(job.request);
  const { gown, backdrop } = version;
  const [swatch] = await readThoseHeld(stores, accountId, [gown.pattern]);
  const brief = {
    view,
    gown,
    swatch,
    guide: await readPicture(stores, { accountId, hash: guides[view].hash }),
    wearer: await readWearer(stores, accountId, design),
    scene: backdrop?.kind === 'scene' ? backdrop.scene : undefined,
    ...wishesOf(design, version),
  };

  if (job.sidesLeft === 1) {
    const other = view === 'front' ? 'back' : 'front';
    const picture = await readClean(stores, accountId, finish, other);
    const finished = picture && ({ view: other, picture } as const);
    return { ...brief, action: view === 'back' ? 'back-from-front' : 'front-from-back', finished };
  }
  const finished = await readBeforeChange(stores, job, version, finish);
  if (action !== 'edit-with-inspiration') return { ...brief, action, finished };
  const photos = await readThoseHeld(stores, accountId, inspirationOf(design, version));
  if (photos.length === 0) return { ...brief, action: 'edit', finished };
  const intent = design.inspirationIntent === 'exact' ? 'exact' : 'blend';
  return { ...brief, action, finished, inspiration: { intent, photos } };
}

function inspirationOf(design: DesignData, version: DesignVersion): string[] {
  return version.editPhotos ?? (version.parentId === null ? design.inspirationPhotos : []);
}

/** The same side as finished before this edit, so that what she did not change stays as it was. */
async function readBeforeChange(
  stores: PictureStores,
  job: Job,
  { parentId }: DesignVersion,
  { photoId }: Finish,
): Promise<Brief['finished']> {
  const before =
    parentId === null ? undefined : await readFinish(stores.database, { ...job, versionId: parentId });
  if (before?.photoId !== photoId) return undefined;
  const picture = await readClean(stores, job.accountId, before, job.view);
  return picture && { view: job.view, picture };
}

async function readWearer(
  stores: PictureStores,
  accountId: string,
  { wearer }: DesignData,
): Promise<Brief['wearer']> {
  if (wearer.kind === 'figure') return wearer;
  const { photoId, preview, person } = wearer;
  const held = (await readDocuments(stores.database, { accountId, collection: 'library' }, [photoId])).get(
    photoId,
  );
  const stored = held && !held.deleted ? { ...held, ...photoSchema.parse(held.data) } : null;
  const [back] = await readThoseHeld(stores, accountId, [additionsFor(stored, person).back?.preview.hash]);
  return { kind: 'photo', photo: await readPicture(stores, { accountId, hash: preview.hash }), back };
}

/** A picture that was added on another device may not have been uploaded, and the finish can do without these. */
async function readThoseHeld(
  stores: PictureStores,
  accountId: string,
  hashes: (string | undefined)[],
): Promise<Buffer[]> {
  const pictures: Buffer[] = [];
  for (const hash of hashes) {
    if (hash && (await findPicture(stores, { accountId, hash }))) {
      pictures.push(await readPicture(stores, { accountId, hash }));
    }
  }
  return pictures;
}
