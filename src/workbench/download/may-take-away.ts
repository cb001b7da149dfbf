import type { LocalStore } from '../../local/store/local-store.ts';

/** On a boutique's tablet, a downloaded file or a copied link would still be there for the next client. */
export function mayTakeAway({ clientId }: LocalStore): boolean {
  return clientId === null;
}
