import { expect, test } from 'vitest';
import { searchClients } from './search-clients.ts';

const CLIENTS = [
  { name: 'Zoë O’Neill', contact: '+44 20 7946 0321', notes: '' },
  { name: 'Ana Lind', contact: 'ana@example.com', notes: 'June wedding' },
];

test.each([
  ["o'neill zoe", ['Zoë O’Neill']],
  ['(020) 7946-0321', ['Zoë O’Neill']],
  [' JUNE ', ['Ana Lind']],
  ['ana@', ['Ana Lind']],
  ['', ['Zoë O’Neill', 'Ana Lind']],
  ['ana 7946', []],
])('%j finds %j', (query, names) => {
  expect(searchClients(CLIENTS, query).map(({ name }) => name)).toEqual(names);
});
