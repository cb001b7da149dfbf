import type { Order } from '../../../src/domain/orders/order.ts';
import type { TechPack } from '../../../src/domain/tech-pack/tech-pack.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Services } from '../../services.ts';
import { userOf } from '../auth/sign-in-details.ts';
import { findPicture, readPicture } from '../pictures/pictures.ts';

const dayOf = (ms: number): string => timestamp(ms).slice(0, 10);

/** Made from the order's own copies, so what she approved is what the maker gets. */
export async function techPackOf(
  services: Pick<Services, 'database' | 'files' | 'site'>,
  accountId: string,
  { number, status, design, measurements, approval }: Order,
): Promise<TechPack> {
  if (status === 'cancelled') throw new HttpError('wrong-state', 'A cancelled order has no tech pack.');
  if (!measurements)
    throw new HttpError('wrong-state', 'The tech pack is drawn up once the measurements are confirmed.');
  const { gown, pictures } = design;
  const bytesOf = async (hash: string | undefined): Promise<Buffer | undefined> =>
    hash && (await findPicture(services, { accountId, hash }))
      ? readPicture(services, { accountId, hash })
      : undefined;
  const confirmedOn = dayOf(measurements.confirmedAt);
  const { name } = await userOf(services.database, accountId);
  return {
    brand: services.site().brand.name,
    orderNumber: number,
    versionId: design.versionId,
    title: design.title,
    wearerName: name,
    issuedOn: confirmedOn,
    approvedOn: approval && dayOf(approval.at),
    gown,
    measurements: measurements.valuesCm,
    confirmed: { by: name, on: confirmedOn, measuredBy: measurements.takenBy || undefined },
    notes: [
      { heading: 'Design brief', text: design.words },
      { heading: 'Notes on fit', text: measurements.notes },
    ].filter(({ text }) => text),
    unknownWords: design.unknownWords ?? [],
    pictures: {
      front: await bytesOf(pictures.front?.hash),
      side: await bytesOf(pictures.side?.hash),
      back: await bytesOf(pictures.back?.hash),
      pattern: await bytesOf(gown.pattern),
    },
  };
}
