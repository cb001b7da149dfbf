import type { BrideQuiz } from '../domain/bride-quiz.ts';
import type { Draft } from '../domain/documents/draft.ts';
import type { Gown } from '../domain/gown/gown.ts';
import { getStore } from '../local/store/current-store.ts';

/** The studio will draw exactly this gown. */
export function beginWithGown(sharedGown: Gown): Promise<void> {
  return beginDraft({ sharedGown, brideQuiz: null });
}

export function beginWithQuiz(brideQuiz: BrideQuiz): Promise<void> {
  return beginDraft({
    brideQuiz,
    sharedGown: null,
    category: 'wedding',
    method: 'prompt',
    message: brideQuiz.prompt,
    selectedFabric: null,
  });
}

/** It starts with whoever she last dressed. A draft she had begun is kept apart. */
async function beginDraft(beginning: Partial<Draft>): Promise<void> {
  const store = await getStore();
  const draft = store.draft.value;
  const [latest] = await store.designs.list(1);
  const { wearer, photoConfirmed } = draft.wearer
    ? draft
    : { wearer: latest?.wearer, photoConfirmed: !!latest };
  if (isBegun(draft)) await store.draft.reopen(null);
  store.draft.update({ ...beginning, wearer: wearer ?? null, photoConfirmed, generateRequested: false });
  await store.draft.flush();
}

function isBegun({ message, inspirationPhotos, quizAnswers }: Draft): boolean {
  return message.trim() !== '' || inspirationPhotos.length > 0 || Object.keys(quizAnswers).length > 0;
}
