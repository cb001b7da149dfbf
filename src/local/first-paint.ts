import { createContext } from 'react';
import { FIRST_PAINT_ID, type FirstPaint } from '../domain/first-paint.ts';

/** Given by the server's render and by hydration. Null in a page that the browser drew by itself. */
export const FirstPaintContext = createContext<FirstPaint | null>(null);

/** Null in the offline shell, and under the development server. */
export function readFirstPaint(): FirstPaint | null {
  return JSON.parse(globalThis.document?.getElementById(FIRST_PAINT_ID)?.textContent ?? 'null');
}
