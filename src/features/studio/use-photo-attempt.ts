import { useEffect, useRef, useState } from 'react';
import { photoWearer, type StoredWearer } from '../../domain/documents/photo.ts';
import type { PhotoPoint } from '../../domain/picture.ts';
import type { FoundPerson, Photo } from '../../engine/types.ts';
import { track } from '../../local/analytics.ts';
import { hashOf } from '../../local/hash.ts';
import { getStore } from '../../local/store/current-store.ts';
import type { PictureFile } from '../../local/store/pictures.ts';
import { loadEngine } from '../../workbench/engine-access.ts';
import { type Failure, toFailure } from '../../workbench/failure.ts';
import { keepOutlineQuietly } from '../../workbench/measurements/keep-outline.ts';

interface Candidate {
  file: Blob;
  master: PictureFile;
  preview: PictureFile;
  photo: Photo;
}

/** A photo on its way into the draft. It is stored nowhere until it passes, so a refusal loses nothing. */
export type PhotoAttempt =
  | { stage: 'reading' }
  | { stage: 'checking'; candidate: Candidate }
  | { stage: 'choosing'; candidate: Candidate; people: FoundPerson[]; failure?: Failure }
  | { stage: 'refused'; file: Blob; shrink: boolean; preview?: PictureFile; failure: Failure };

export interface PhotoAttemptControls {
  attempt: PhotoAttempt | null;
  tryFile(file: Blob, shrink?: boolean): Promise<void>;
  choosePerson(face: PhotoPoint): Promise<void>;
  abandon(): void;
}

const explain = (error: unknown): Failure => toFailure(error, 'Failed to load image');

async function readCandidate(file: Blob, shrink: boolean): Promise<Candidate> {
  const { takeInPhoto } = await import('../../engine/intake/intake.ts');
  const { master, preview } = await takeInPhoto(file, { shrink });
  return { file, master, preview, photo: { key: await hashOf(master.blob), blob: master.blob } };
}

export function usePhotoAttempt(onAccepted: (wearer: StoredWearer) => void): PhotoAttemptControls {
  const [attempt, setAttempt] = useState<PhotoAttempt | null>(null);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  /** Whatever was under way is now out of date, and must not overwrite what follows it. */
  function begin(next: PhotoAttempt | null): AbortSignal {
    running.current?.abort();
    running.current = new AbortController();
    setAttempt(next);
    return running.current.signal;
  }

  async function accept(candidate: Candidate, person: PhotoPoint | null, signal: AbortSignal): Promise<void> {
    const { readPhoto } = await loadEngine();
    const { outline } = await readPhoto({ kind: 'photo', photo: candidate.photo, person });
    signal.throwIfAborted();
    const store = await getStore();
    const stored = await store.addPhoto(candidate);
    signal.throwIfAborted();
    const wearer = photoWearer(stored, person);
    onAccepted(wearer);
    keepOutlineQuietly(store, wearer, outline);
    const { file } = candidate;
    track('photo_uploaded', {
      fileName: file instanceof File ? file.name : '',
      fileSize: file.size,
      fileType: file.type,
    });
    setAttempt(null);
  }

  async function tryFile(file: Blob, shrink = false): Promise<void> {
    const signal = begin({ stage: 'reading' });
    let preview: PictureFile | undefined;
    try {
      const candidate = await readCandidate(file, shrink);
      preview = candidate.preview;
      signal.throwIfAborted();
      setAttempt({ stage: 'checking', candidate });
      const people = await (await loadEngine()).findPeople(candidate.photo);
      signal.throwIfAborted();
      if (people.length > 1) setAttempt({ stage: 'choosing', candidate, people });
      else await accept(candidate, null, signal);
    } catch (error) {
      if (!signal.aborted) setAttempt({ stage: 'refused', file, shrink, preview, failure: explain(error) });
    }
  }

  async function choosePerson(face: PhotoPoint): Promise<void> {
    if (attempt?.stage !== 'choosing') return;
    const signal = begin({ stage: 'checking', candidate: attempt.candidate });
    try {
      await accept(attempt.candidate, face, signal);
    } catch (error) {
      if (!signal.aborted) setAttempt({ ...attempt, failure: explain(error) });
    }
  }

  return { attempt, tryFile, choosePerson, abandon: () => void begin(null) };
}
