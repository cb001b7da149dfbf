import { z } from 'zod';

/** The router reads `?upgrade=1` as a number. A value that makes no sense is dropped, never an error page. */
const text = z.coerce.string().optional().catch(undefined);

export const authSearchSchema = z.object({
  tab: text,
  upgrade: text,
  reason: text,
  returnTo: text,
  redirect: text,
});

export type AuthSearch = z.infer<typeof authSearchSchema>;
export type AuthTab = 'signin' | 'signup';

export function openTab({ tab, upgrade }: AuthSearch): AuthTab {
  return tab === 'signup' || upgrade !== undefined ? 'signup' : 'signin';
}
