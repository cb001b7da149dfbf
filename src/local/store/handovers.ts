import { combineLatest, map, type Observable } from 'rxjs';
import { MAX_HANDOVER_DOCUMENTS } from '../../domain/boutique/commands.ts';
import { handoverId, handoverPath, newHandoverToken } from '../../domain/boutique/handover.ts';
import { hashOf } from '../hash.ts';
import type { Commands } from './commands.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';

export type HandoverStanding =
  { stage: 'unsent' | 'used' } | { stage: 'ready'; expiresAt: number } | { stage: 'refused'; reason: string };

export interface HandoverLink {
  /** Holds the token, which is stored nowhere. */
  path: string;
  standing: Observable<HandoverStanding>;
}

/** Makes the one-time link that copies a client's designs into her own account. It can be made offline. */
export async function createHandover(
  { databases, commands }: { databases: Databases; commands: Commands },
  clientId: string,
): Promise<HandoverLink> {
  const token = newHandoverToken();
  const tokenHash = await hashOf(token);
  const id = handoverId(tokenHash);
  const kinds = ['design', 'photo', 'measuring'] as const;
  const work = await Promise.all(kinds.map((kind) => new Documents(databases, kind, clientId).list()));
  const documentIds = work
    .flat()
    .map((each) => each.id)
    .slice(0, MAX_HANDOVER_DOCUMENTS);
  await commands.send({ type: 'create-handover', clientId, tokenHash, documentIds }, id);

  const record = new Documents(databases, 'handover', clientId).watch(id);
  const standing = combineLatest([record, commands.watchQueued('create-handover')]).pipe(
    map(([handover, rows]): HandoverStanding => {
      if (handover)
        return handover.usedAt ? { stage: 'used' } : { stage: 'ready', expiresAt: handover.expiresAt };
      const refusal = rows.find(({ key }) => key === id)?.refusal;
      return refusal ? { stage: 'refused', reason: refusal.message } : { stage: 'unsent' };
    }),
  );
  return { path: handoverPath(token), standing };
}
