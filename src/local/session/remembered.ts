import type { Parser } from '../../domain/parser.ts';

/** A small value in localStorage. Reading never throws, and where storage is blocked it lasts for the page. */
export interface Remembered<T> {
  key: string;
  read(): T | undefined;
  write(value: T | undefined): void;
}

export function remembered<T>(key: string, schema: Parser<T>): Remembered<T> {
  let unsaved: { value: T | undefined } | undefined;
  return {
    key,
    read(): T | undefined {
      if (unsaved) return unsaved.value;
      try {
        return schema.safeParse(JSON.parse(localStorage.getItem(key) ?? '')).data;
      } catch {
        return undefined;
      }
    },
    write(value): void {
      try {
        if (value === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = { value };
      }
    },
  };
}
