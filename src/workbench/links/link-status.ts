import type { Link } from '../../local/store/links.ts';
import { countOf } from '../../ui/format.ts';

export const longDay = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long' });

export function hasExpired({ expiresAt }: Link): boolean {
  return expiresAt !== null && expiresAt <= Date.now();
}

/** Whether it opens, or will once the server has it. */
export function isOpen(link: Link): boolean {
  return !link.revoked && !link.refusal && !hasExpired(link);
}

/** Where a link stands, claiming no more than the server has confirmed. */
export function statusOf(link: Link, online: boolean): string {
  const { refusal, pending, revoked, expiresAt } = link;
  const views = countOf(link.views, 'view');
  if (refusal) return `This link could not be made. ${refusal}`;
  if (pending === 'revocation') {
    return online
      ? 'Revoking…'
      : 'Saved on this device. The link will stop opening once you are back online.';
  }
  if (pending === 'creation') {
    return online
      ? 'Uploading. The link will open in a moment.'
      : 'Saved on this device. The link will start working once you are back online.';
  }
  if (revoked) return `Revoked · ${views}`;
  if (expiresAt === null) return `Open · ${views}`;
  return `${hasExpired(link) ? 'Expired on' : 'Open until'} ${longDay.format(expiresAt)} · ${views}`;
}

/** What she and her circle both call a gown of a link. */
export function gownNumber(position: number): string {
  return `No. ${position + 1}`;
}

export function guestName(name: string): string {
  return name || 'A guest';
}
