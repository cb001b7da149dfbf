import { checkoutSchema } from '../../../src/domain/api/billing.ts';
import { newId } from '../../../src/domain/id.ts';
import type { OrderStatus } from '../../../src/domain/orders/order.ts';
import { checkOutByHand } from '../billing/manual/checkout.ts';
import type { OrderContext } from '../orders/context.ts';
import { refundOrder } from '../orders/refunds.ts';
import { setPlan } from '../staff/standing.ts';
import { daysAgo } from './as-of.ts';
import { placeOrder } from './orders.ts';
import { addAccount, addDesign } from './people.ts';
import { answerQuote, askForQuote } from './quotes.ts';

type Goal = OrderStatus | 'asked' | 'answered';

/** How far each client has come, and how many days ago she joined. */
const COURSES: [Goal, number][] = [
  ['delivered', 200],
  ['shipped', 130],
  ['ready-to-ship', 110],
  ['awaiting-balance', 95],
  ['quality-check', 80],
  ['finishing', 60],
  ['sewing', 45],
  ['sewing', 28],
  ['cutting', 24],
  ['awaiting-approval', 16],
  ['awaiting-measurements', 12],
  ['awaiting-deposit', 9],
  ['answered', 8],
  ['answered', 6],
  ['asked', 5],
  ['asked', 4],
];

/** Brides who ask for a quote, most of whom go on to order. Gives their accounts. */
export async function addClients(context: OrderContext, actorId: string): Promise<string[]> {
  const accounts: string[] = [];
  for (const [goal, age] of COURSES) {
    const number = accounts.length + 1;
    const name = `Sample bride ${number}`;
    const quote = await daysAgo(age, async () => {
      const accountId = await addAccount(context.database, name);
      await setPlan(context, { actorId, accountId }, 'premium_19_90');
      const design = await addDesign(context.database, accountId, number);
      return askForQuote(context, { accountId, name, design, currency: number % 3 ? 'USD' : 'SGD' });
    });
    accounts.push(quote.accountId);
    if (goal === 'asked') continue;
    await daysAgo(age - 1, () => answerQuote(context, quote, actorId));
    if (goal === 'answered') continue;
    const order = await placeOrder(context, quote, { goal, actorId, placedDaysAgo: age - 2 });
    const refund = { id: newId(), amount: 15_000, reason: 'A sample refund', actorId };
    if (goal === 'delivered') await refundOrder(context, order, refund);
  }
  return accounts;
}

/** Starts her trial, then asks to pay for a month by hand. */
export async function askToSubscribe(context: OrderContext, accountId: string): Promise<string> {
  const checkout = checkoutSchema.parse({ planType: 'basic_9_90' });
  await checkOutByHand(context.paymentContext, accountId, checkout);
  await checkOutByHand(context.paymentContext, accountId, checkout);
  const payments = context.database.selectFrom('payment').select('id').where('accountId', '=', accountId);
  return (await payments.executeTakeFirstOrThrow()).id;
}
