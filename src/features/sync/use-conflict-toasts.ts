import { useEffect, useRef } from 'react';
import { toast } from 'sonner';
import type { Conflict } from '../../local/store/conflicts.ts';

const TOAST_ID = 'conflict';
const TOAST_MS = 12_000;

/** Tells her of each conflict once a visit. The indicator keeps a dot until she has dealt with it. */
export function useConflictToasts(
  conflicts: Conflict[] | undefined,
  isReviewing: boolean,
  review: () => void,
): void {
  const told = useRef(new Set<string>());
  useEffect(() => {
    if (!conflicts) return;
    if (conflicts.length === 0 || isReviewing) toast.dismiss(TOAST_ID);
    const fresh = conflicts.find(({ id }) => !told.current.has(id));
    for (const { id } of conflicts) told.current.add(id);
    if (!fresh || isReviewing) return;
    const [title, description] =
      fresh.type === 'rescued'
        ? [`We rescued a ${fresh.kind}`, 'It was deleted on one device and changed on another.']
        : [`Two devices changed the same ${fresh.kind}`, 'We kept both versions for you to choose from.'];
    toast(title, {
      id: TOAST_ID,
      description,
      duration: TOAST_MS,
      action: { label: 'Review', onClick: review },
    });
  }, [conflicts, isReviewing, review]);
}
