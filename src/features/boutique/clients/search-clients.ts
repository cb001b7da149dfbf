import type { Client } from '../../../domain/boutique/client.ts';

const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
const digitsOf = (text: string): string => text.replace(/\D/g, '');
const PHONE_NUMBER = /^[\d\s()+.-]+$/;

/** By every word, in any order and without accents, or by a phone number however it was spaced. */
export function searchClients<T extends Pick<Client, 'name' | 'contact' | 'notes'>>(
  clients: readonly T[],
  query: string,
): T[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const digits = PHONE_NUMBER.test(query) ? digitsOf(query).replace(/^0+/, '') : '';
  return clients.filter(({ name, contact, notes }) => {
    const text = plain(`${name} ${contact} ${notes}`);
    return (
      words.every((word) => text.includes(word)) || (digits !== '' && digitsOf(contact).includes(digits))
    );
  });
}
