import type { Fields } from '../documents/synced-document.ts';
import { isObject } from './same-json.ts';

/** The items of an append-only list, by id and in order. */
export function itemsById(list: unknown): Map<unknown, Fields> {
  const items = Array.isArray(list) ? list.filter(isObject) : [];
  return new Map(items.map((item) => [item.id, item]));
}
