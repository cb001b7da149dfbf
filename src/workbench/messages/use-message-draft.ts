import { useEffect, useMemo, useState } from 'react';
import { type Attachment, type DraftWords, messageDraftOf } from '../../local/saved/message-drafts.ts';
import { currentOwner } from '../../local/saved/saved-record.ts';

const NO_WORDS: DraftWords = { text: '', subject: '', topic: null };

export interface MessageDraft extends DraftWords {
  pictures: Attachment[];
  write(change: Partial<DraftWords>): void;
  setPictures(change: (pictures: Attachment[]) => Attachment[]): void;
  clear(): Promise<void>;
}

/** A message that is kept on this device as it is written. Undefined while it is being restored. */
export function useMessageDraft(name: string): MessageDraft | undefined {
  const records = useMemo(() => messageDraftOf(name), [name]);
  const [words, setWords] = useState<DraftWords>();
  const [pictures, setPictures] = useState<Attachment[]>();

  useEffect(() => {
    void records.words.restore(currentOwner()).then((kept) => setWords(kept?.value ?? NO_WORDS));
    void records.pictures.restore(currentOwner()).then((kept) => setPictures(kept?.value ?? []));
  }, [records]);

  useEffect(() => {
    if (words && words !== NO_WORDS) void records.words.save(currentOwner(), { value: words });
  }, [records, words]);

  useEffect(() => {
    if (pictures?.length) void records.pictures.save(currentOwner(), { value: pictures });
    else if (pictures) void records.pictures.clear(currentOwner());
  }, [records, pictures]);

  if (!words || !pictures) return undefined;
  return {
    ...words,
    pictures,
    write: (change) => setWords((current = NO_WORDS) => ({ ...current, ...change })),
    setPictures: (change) => setPictures((current = []) => change(current)),
    async clear(): Promise<void> {
      setWords(NO_WORDS);
      setPictures([]);
      await Promise.all([records.words.clear(currentOwner()), records.pictures.clear(currentOwner())]);
    },
  };
}
