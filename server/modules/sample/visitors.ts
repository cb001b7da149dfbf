import { INQUIRY_TOPICS } from '../../../src/domain/forms/inquiry.ts';
import { newId } from '../../../src/domain/id.ts';
import { addDays } from '../../../src/domain/pricing/timing.ts';
import { timestamp } from '../../platform/database/time.ts';
import type { Services } from '../../services.ts';
import { storeInquiry } from '../forms/inquiries.ts';
import { addDetails, joinWaitlist } from '../forms/waitlist.ts';
import { answerInquiry } from '../staff/inbox/inquiries.ts';
import { invite } from '../staff/inbox/waitlist.ts';
import { daysAgo } from './as-of.ts';
import { addressOf } from './people.ts';

const WAITING = 30;
const INVITED = [1, 2, 3, 4, 5, 6, 7, 8];

export async function addWaitlist(services: Services, actorId: string): Promise<void> {
  const { database, site } = services;
  for (let place = 1; place <= WAITING; place += 1) {
    const [fullName, token] = [`Sample guest ${place}`, newId()];
    await daysAgo(2 * (WAITING - place), () =>
      joinWaitlist(database, { email: addressOf(fullName), token }, site().claims),
    );
    if (place % 3)
      await addDetails(database, token, {
        fullName,
        weddingDate: addDays(timestamp().slice(0, 10), 120 + 5 * place),
      });
  }
  await invite(services, actorId, INVITED);
}

/** One on each topic of the contact form, and the older half answered. */
export async function addInquiries(services: Services, actorId: string): Promise<void> {
  const topics = Object.entries(INQUIRY_TOPICS.contact);
  for (const [index, [topic, label]] of topics.entries()) {
    const [inquiryId, name] = [newId(), `Sample visitor ${index + 1}`];
    const sender = { name, email: addressOf(name), organisation: '' };
    const message = `This is a sample inquiry. Its topic is “${label}”.`;
    await daysAgo(topics.length - index, () =>
      storeInquiry(services.database, { id: inquiryId, kind: 'contact', topic, message, ...sender }),
    );
    if (index < topics.length / 2)
      await answerInquiry(
        services,
        { inquiryId, actorId },
        { id: newId(), text: 'This is a sample answer.' },
      );
  }
}
