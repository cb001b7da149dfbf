import type { PaymentContext } from './context.ts';

/** What she is told with a request to pay by hand. */
export function howToPay({ settings, site }: PaymentContext): string {
  const { email, phone } = site().contact;
  const ways = [email, phone].filter(Boolean).join(' or ');
  const ask = `Ask us for our payment details ${ways ? `at ${ways}` : 'through the Contact page'}.`;
  return settings.PAYMENT_INSTRUCTIONS ?? ask;
}
