import { useRef } from 'react';
import { ApiError } from '../../../local/api/api-error.ts';

interface Seen<Value> {
  /** Goes among an Action's initial fields, which keep it from when the dialog opened. */
  seen: string;
  /** Calls `send` with the value that the editor has seen. */
  attempt(fields: { seen: string }, key: string, send: (was: Value) => Promise<void>): Promise<void>;
}

/** A save is refused once if a colleague got there first. Having been told, the editor may then replace theirs. */
export function useSeen<Value>(current: Value): Seen<Value> {
  const toldIn = useRef<string>(undefined);
  return {
    seen: JSON.stringify(current),
    attempt: ({ seen }, key, send) =>
      send(toldIn.current === key ? current : JSON.parse(seen)).catch((error: unknown) => {
        if (error instanceof ApiError && error.code === 'wrong-state') toldIn.current = key;
        throw error;
      }),
  };
}
