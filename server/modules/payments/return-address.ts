import { HttpError } from '../../platform/http/http-error.ts';
import { ownRedirect } from '../auth/own-redirect.ts';
import type { ReturnAddresses } from './contract.ts';

/** The whole address of a page of ours, given as a path or whole. `field` names it in the refusal of any other. */
export function returnAddress(origin: string, field: string, target: string): string {
  const path = target.startsWith(`${origin}/`) ? target.slice(origin.length) : target;
  try {
    return ownRedirect(path, origin).href;
  } catch {
    throw new HttpError('invalid-request', `${field}: Expected a page on this site, such as /account`);
  }
}

export function returnAddresses(origin: string, { successUrl, cancelUrl }: ReturnAddresses): ReturnAddresses {
  return {
    successUrl: returnAddress(origin, 'successUrl', successUrl),
    cancelUrl: returnAddress(origin, 'cancelUrl', cancelUrl),
  };
}
