import { plainPath } from '../../domain/metadata/pages.ts';
import type { TabletState } from '../../local/tablet/tablet-state.ts';

/** Where a client works. Opening one during her appointment hands the tablet back to her. */
const STUDIO = /^\/(design|design-results|shared-photo|dashboard\/(designs|favorites|compare|measurements))$/;
const FOR_ANYONE = /^\/(boutique\/styles|blog\/taking-your-measurements)$/;
const SHOP = /^\/boutique(\/|$)/;
/** Hers, but they commit the shop or show its terms. */
const HER_BUSINESS = /^\/(quote-confirmation|dashboard\/(quotes|orders|support))(\/|$)/;
const SIGNING_IN = /^\/(auth|reset-password|confirm-email)$/;

export type View =
  /** The page, in the boutique's frame. */
  | 'frame'
  /** The page as any account has it. */
  | 'site'
  | 'locked'
  | 'staff-only'
  | 'to-studio'
  | 'hand-back'
  /** The page is the shop's, so it must be loaded again with no client. */
  | 'leave-client';

/** A page that is not listed here is for staff, so a new one is private until someone decides otherwise. */
export function isOpenToClients(pathname: string): boolean {
  const path = plainPath(pathname);
  return STUDIO.test(path) || FOR_ANYONE.test(path);
}

export function isForSigningIn(pathname: string): boolean {
  return SIGNING_IN.test(plainPath(pathname));
}

export function viewOf({ access, clientId, appointment }: TabletState, pathname: string): View {
  const path = plainPath(pathname);
  if (access === 'locked') return 'locked';
  if (access === 'client') {
    if (isOpenToClients(path)) return 'frame';
    return path === '/' ? 'to-studio' : 'staff-only';
  }
  if (SHOP.test(path)) return 'frame';
  if (clientId === null) return 'site';
  if (STUDIO.test(path) && appointment?.clientId === clientId) return 'hand-back';
  return isOpenToClients(path) || HER_BUSINESS.test(path) ? 'frame' : 'leave-client';
}
