import { INQUIRIES_PATH, type Inquiry } from '../../domain/forms/inquiry.ts';
import {
  type SignUp,
  WAITLIST_DETAILS_PATH,
  WAITLIST_PATH,
  type WaitlistDetails,
} from '../../domain/forms/waitlist.ts';
import { requestPlainly } from './plain-request.ts';

/** Each is safe to send twice. */
export type FilledForm =
  | { type: 'sign-up'; body: SignUp }
  | { type: 'details'; body: WaitlistDetails & { token: string; writtenOn: string } }
  | { type: 'inquiry'; body: Inquiry };

const PATHS = { 'sign-up': WAITLIST_PATH, details: WAITLIST_DETAILS_PATH, inquiry: INQUIRIES_PATH };

export function postForm({ type, body }: FilledForm): Promise<Record<string, unknown>> {
  return requestPlainly(PATHS[type], 'POST', body);
}
