import { newId } from '../../../src/domain/id.ts';
import { BOARD_STATUSES } from '../../../src/domain/orders/order-rules.ts';
import { addDays } from '../../../src/domain/pricing/timing.ts';
import { timestamp } from '../../platform/database/time.ts';
import type { Services } from '../../services.ts';
import { addFollowUp } from '../follow-ups/changes.ts';
import { assignMaker } from '../makers/assignments.ts';
import { OUT_OF_HAND, saveMaker } from '../makers/makers.ts';
import { addressOf } from './people.ts';

const SKILLS = ['Corsetry and boning', 'Beading and embroidery', 'Bias cutting'];

/** Three makers who share the gowns in production, each of which has a follow-up. */
export async function addWorkrooms(services: Services, actorId: string): Promise<void> {
  const { database } = services;
  const ids = SKILLS.map(() => newId());
  for (const [index, id] of ids.entries()) {
    const name = `Sample workroom ${index + 1}`;
    const contact = { contact: '', email: addressOf(name), phone: '', place: '' };
    const work = { skills: SKILLS[index] ?? '', leadDays: 35 + 14 * index, capacity: 2 + index };
    await saveMaker(database, { actorId, id }, { name, ...contact, ...work });
  }
  const orders = await database
    .selectFrom('gownOrder')
    .select('id')
    .where('status', 'in', BOARD_STATUSES)
    .where('status', 'not in', OUT_OF_HAND)
    .execute();
  for (const [index, { id: orderId }] of orders.entries()) {
    await assignMaker(services, { actorId, orderId }, ids[index % ids.length] ?? null);
    const dueOn = addDays(timestamp().slice(0, 10), 2 * index - 2);
    await addFollowUp(database, actorId, { id: newId(), note: 'A sample follow-up', dueOn, about: orderId });
  }
}
