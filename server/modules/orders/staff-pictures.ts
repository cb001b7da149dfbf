import type { ShownPictures } from '../../../src/domain/api/admin-orders.ts';
import { CLAIM_LABELS } from '../../../src/domain/orders/labels.ts';
import type { Services } from '../../services.ts';
import { findPicture } from '../pictures/pictures.ts';
import { audit } from '../staff/audit.ts';
import { keyOf, readOrder, readQuote, type Subject } from './stored.ts';

/** Links to the pictures of a quote or an order, and to no others of hers. Each look is logged. */
export async function showPictures(
  services: Pick<Services, 'database' | 'files'>,
  { subject, id, actorId }: { subject: Subject; id: string; actorId: string },
): Promise<ShownPictures> {
  const { database } = services;
  const key = await keyOf(database, subject, id);
  const record = await (subject === 'quote' ? readQuote : readOrder)(database, key);
  const { pictures, gown } = record.design;
  const named = [
    { label: 'Front', hash: pictures.front?.hash },
    { label: 'Side', hash: pictures.side?.hash },
    { label: 'Back', hash: pictures.back?.hash },
    { label: 'Pattern', hash: gown.pattern },
    ...('claims' in record ? record.claims : []).flatMap(({ kind, photos }) =>
      photos.map(({ hash }, index) => ({ label: `${CLAIM_LABELS[kind]}, photo ${index + 1}`, hash })),
    ),
  ];
  const detail = { [`${subject}Id`]: id, [subject]: record.number };
  await audit(database, { actorId, action: 'view-pictures', subjectId: key.accountId, detail });

  const shown: ShownPictures['pictures'] = [];
  for (const { label, hash } of named) {
    const found = hash && (await findPicture(services, { accountId: key.accountId, hash }));
    if (found) shown.push({ label, url: found.url, width: found.width, height: found.height });
  }
  return { pictures: shown };
}
