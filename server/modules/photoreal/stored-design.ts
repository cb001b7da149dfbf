import { type DesignData, designSchema } from '../../../src/domain/documents/design.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readDocuments } from '../sync/documents.ts';

/** Undefined once she has deleted it. */
export async function readDesign(
  database: Database,
  { accountId, designId }: { accountId: string; designId: string },
): Promise<DesignData | undefined> {
  const held = (await readDocuments(database, { accountId, collection: 'designs' }, [designId])).get(
    designId,
  );
  return held && !held.deleted ? designSchema.parse(held.data) : undefined;
}

export function photoIdOf({ wearer }: DesignData): string | null {
  return wearer.kind === 'photo' ? wearer.photoId : null;
}
