import { sql } from 'kysely';
import { startDesign } from '../../../src/domain/documents/design.ts';
import { createDocument } from '../../../src/domain/documents/synced-document.ts';
import { DEFAULT_FIGURE } from '../../../src/domain/figure.ts';
import type { Gown } from '../../../src/domain/gown/gown.ts';
import { newId } from '../../../src/domain/id.ts';
import type { Role } from '../../../src/domain/roles.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { pushDocuments } from '../sync/documents.ts';
import { sampleGown } from './gowns.ts';

/** No mail is sent to an address that ends in `.invalid`. */
export const SAMPLE_DOMAIN = '@sample.invalid';

export interface SampleDesign {
  designId: string;
  versionId: string;
  gown: Gown;
}

export const addressOf = (name: string): string => name.toLowerCase().replaceAll(' ', '.') + SAMPLE_DOMAIN;

/** It has no password, so nobody can sign in to it without a reset link. */
export async function addAccount(database: Database, name: string, role: Role = 'customer'): Promise<string> {
  const [id, now] = [newId(), timestamp()];
  await database
    .insertInto('user')
    .values({
      id,
      name,
      email: addressOf(name),
      emailVerified: sql.lit(false),
      role,
      createdAt: now,
      updatedAt: now,
    })
    .execute();
  return id;
}

/** On a figure, with its pictures yet to be drawn. */
export async function addDesign(database: Database, accountId: string, seed: number): Promise<SampleDesign> {
  const gown = sampleGown(seed);
  const design = startDesign({
    gown,
    prompt: 'A sample design',
    unknownWords: [],
    front: null,
    back: null,
    method: 'prompt',
    wearer: { kind: 'figure', figure: DEFAULT_FIGURE },
  });
  const document = createDocument('design', null, design);
  await pushDocuments(database, { accountId, collection: 'designs' }, [{ base: null, document }]);
  return { designId: document.id, versionId: design.currentVersionId, gown };
}
