import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { newId } from '../../../src/domain/id.ts';
import type { Currency } from '../../../src/domain/money.ts';
import { addDays } from '../../../src/domain/pricing/timing.ts';
import { gownTitle } from '../../../src/language/describe-gown.ts';
import { timestamp } from '../../platform/database/time.ts';
import type { Services } from '../../services.ts';
import { type Key, stampBy } from '../orders/context.ts';
import { suggestTerms } from '../orders/pricing.ts';
import { newQuote } from '../orders/quote-requests.ts';
import { workQuote } from '../orders/quote-steps.ts';
import { readQuote, saveQuote } from '../orders/stored.ts';
import { storePicture } from '../pictures/pictures.ts';
import { changeAccount } from '../sync/change-account.ts';
import type { SampleDesign } from './people.ts';

const SIZE = { width: 400, height: 600 };

/** The server cannot draw a gown, so a card that says what it is stands in. */
const CARD = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE.width}" height="${SIZE.height}">
  <rect width="100%" height="100%" fill="#f1eadf"/>
  <text x="50%" y="50%" text-anchor="middle" font-family="serif" font-size="48" fill="#675d54">Sample</text>
</svg>`;

const inDays = (days: number): string => addDays(timestamp().slice(0, 10), days);

export interface Client {
  accountId: string;
  name: string;
  currency: Currency;
  design: SampleDesign;
}

export async function askForQuote(services: Services, client: Client): Promise<Key> {
  const { accountId, name, currency, design } = client;
  const card = await sharp(Buffer.from(CARD)).png().toBuffer();
  const picture = { ...SIZE, hash: createHash('sha256').update(card).digest('hex') };
  await storePicture(services, { accountId, hash: picture.hash }, card);
  const pictures = { front: picture, side: picture, back: picture };
  const place = { line1: '1 Sample Street', line2: '', city: 'Sample City', region: '', postcode: '00000' };
  const request = {
    design: { ...design, title: gownTitle(design.gown), words: 'A sample design', pictures },
    currency,
    eventDate: inDays(365),
    budget: null,
    wantsRush: false,
    size: null,
    clientId: null,
    payer: 'account' as const,
    notes: 'This is a sample request.',
    address: { name, ...place, country: 'US', phone: '' },
  };
  const key = { accountId, id: `quote-${newId()}` };
  await changeAccount(services, accountId, (transaction) =>
    saveQuote(transaction, key, newQuote(request, stampBy('bride'))),
  );
  return key;
}

/** At the price book's own figures. */
export async function answerQuote(services: Services, key: Key, actorId: string): Promise<void> {
  const { lines, leadDays } = await suggestTerms(services, await readQuote(services.database, key));
  const extras = { rush: null, shipping: 0, tax: 0, duties: 0, depositPercent: 50 };
  const dates = { expiresOn: inDays(30), deliveryDate: inDays(leadDays) };
  const terms = { lines, ...extras, ...dates, note: 'This is a sample quote.' };
  await workQuote(
    services,
    { quoteId: key.id, actorId },
    { id: newId(), step: { type: 'answer', number: 1, terms } },
  );
}
