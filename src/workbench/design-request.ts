import type { Draft, Method } from '../domain/documents/draft.ts';
import type { StoredWearer } from '../domain/documents/photo.ts';
import type { Category, Fabric, Gown } from '../domain/gown/gown.ts';
import { describeGown } from '../language/describe-gown.ts';
import { quizPrompt } from '../language/quiz.ts';

export interface DesignRequest extends Pick<Draft, 'inspirationPhotos' | 'inspirationIntent'> {
  method: Method;
  /** With inspiration photos it may be empty. */
  prompt: string;
  category: Category;
  fabric?: Fabric;
  wearer: StoredWearer;
  /** From the gallery or someone's link. It is drawn as it is, and `prompt` only describes it. */
  gown?: Gown;
}

/** What the draft would draw, if it holds all that its method needs. */
export function requestIn(draft: Draft): DesignRequest | null {
  const { wearer, category, inspirationIntent, sharedGown: gown } = draft;
  if (!wearer || !draft.photoConfirmed) return null;
  if (gown) {
    const described = { method: 'prompt', prompt: describeGown(gown), category: gown.category } as const;
    return { ...described, wearer, gown, inspirationPhotos: [], inspirationIntent };
  }
  if (!category) return null;
  const method = draft.method ?? 'prompt';
  const prompt = method === 'quiz' ? quizPrompt(category, draft.quizAnswers) : draft.message.trim();
  const inspirationPhotos = method === 'inspiration' ? draft.inspirationPhotos : [];
  if (method === 'inspiration' ? inspirationPhotos.length === 0 : prompt === '') return null;
  // The quiz asks about fabric itself.
  const fabric = method === 'quiz' ? null : draft.selectedFabric;
  return {
    method,
    prompt,
    category,
    ...(fabric && { fabric }),
    wearer,
    inspirationPhotos,
    inspirationIntent,
  };
}

/** The same, once she has pressed Generate. */
export function pendingRequest(draft: Draft): DesignRequest | null {
  return draft.generateRequested ? requestIn(draft) : null;
}
