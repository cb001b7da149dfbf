import { useState } from 'react';
import { toast } from 'sonner';
import { MAX_INSPIRATION_PHOTOS } from '../../../domain/documents/draft.ts';
import type { LocalStore } from '../../../local/store/local-store.ts';
import { type Failure, toFailure } from '../../../workbench/failure.ts';

export interface Refusal {
  file: File;
  failure: Failure;
}

interface Additions {
  add(files: readonly File[], options?: { shrink: boolean }): Promise<void>;
  isAdding: boolean;
  /** From the last files she chose. */
  refusals: Refusal[];
  /** How many of them there was no room for. */
  overflow: number;
}

export function useAddPhotos(store: LocalStore): Additions {
  const [running, setRunning] = useState(0);
  const [outcome, setOutcome] = useState({ refusals: [] as Refusal[], overflow: 0 });
  // Read afresh each time: she may remove a photo, or drop more, while these are being opened.
  const kept = (): string[] => store.draft.state.draft.inspirationPhotos;
  const isFull = (): boolean => kept().length >= MAX_INSPIRATION_PHOTOS;

  async function addOne(file: File, shrink: boolean): Promise<'added' | 'repeated' | 'no-room'> {
    if (isFull()) return 'no-room';
    const { takeInInspiration } = await import('../../../engine/intake/intake.ts');
    const { hash } = await store.pictures.add(await takeInInspiration(file, { shrink }));
    if (kept().includes(hash)) return 'repeated';
    if (isFull()) return 'no-room';
    store.draft.update({ inspirationPhotos: [...kept(), hash] });
    return 'added';
  }

  async function add(files: readonly File[], { shrink } = { shrink: false }): Promise<void> {
    const counts = { added: 0, repeated: 0, 'no-room': 0 };
    const refusals: Refusal[] = [];
    setRunning((count) => count + 1);
    for (const file of files) {
      try {
        counts[await addOne(file, shrink)]++;
      } catch (error) {
        refusals.push({ file, failure: toFailure(error, "We couldn't add this photo. Please try again.") });
      }
    }
    setRunning((count) => count - 1);
    setOutcome({ refusals, overflow: counts['no-room'] });
    if (counts.added > 0) toast(`${counts.added} photo(s) added successfully`);
    if (counts.repeated > 0) toast(`${counts.repeated} photo(s) had been added already`);
  }

  return { add, isAdding: running > 0, ...outcome };
}
