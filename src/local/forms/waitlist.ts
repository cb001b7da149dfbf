import { normaliseEmail } from '../../domain/forms/fields.ts';
import { newSecret } from '../../domain/forms/secret.ts';
import type { WaitlistDetails } from '../../domain/forms/waitlist.ts';
import { joined, WAITING, waitingForms } from '../device/form-queue.ts';
import { announceFormsChange, type OwnSignUp, readForms, withForms } from '../device/forms-database.ts';
import { keepForLater, sendForm } from './send-form.ts';

/** For a browser that refuses storage. */
let unstored: OwnSignUp | undefined;

export async function readOwnSignUp(): Promise<OwnSignUp | undefined> {
  return unstored ?? readForms((database) => database.get('signUp', 'latest'));
}

/** Rejects with 'email-taken' if the address is already on the list. */
export async function joinWaitlist(typed: string): Promise<OwnSignUp> {
  const email = normaliseEmail(typed);
  // Under a second token, it would be turned away as a duplicate of the one that is waiting.
  const token = (await waitingSignUps()).find((each) => each.email === email)?.token ?? newSecret();
  const answer = await sendForm({ type: 'sign-up', body: { email, token } });
  unstored = undefined;
  if (!answer) return { email, token, ...WAITING };
  const signUp = { email, token, ...joined(answer) };
  unstored = await withForms((database) => database.put('signUp', signUp, 'latest')).then(
    () => undefined,
    () => signUp,
  );
  announceFormsChange();
  return signUp;
}

/** `today` is her own date, as YYYY-MM-DD. */
export async function addWaitlistDetails(
  token: string,
  details: WaitlistDetails,
  today: string,
): Promise<'sent' | 'queued'> {
  const form = { type: 'details', body: { ...details, token, writtenOn: today } } as const;
  const mustWaitItsTurn = (await waitingSignUps()).some((each) => each.token === token);
  const answer = await (mustWaitItsTurn ? keepForLater(form) : sendForm(form));
  return answer ? 'sent' : 'queued';
}

async function waitingSignUps(): Promise<{ email: string; token: string }[]> {
  return (await waitingForms()).flatMap((form) => (form.type === 'sign-up' ? [form.body] : []));
}
