import type { Draft } from '../domain/documents/draft.ts';
import type { StoredWearer } from '../domain/documents/photo.ts';
import type { Category } from '../domain/gown/gown.ts';

export interface DesignRequest {
  prompt: string;
  category: Category;
  wearer: StoredWearer;
}

/** What the draft would draw, if it holds all that is needed. */
export function requestIn({ message, wearer, photoConfirmed, category }: Draft): DesignRequest | null {
  const prompt = message.trim();
  return wearer && photoConfirmed && category && prompt ? { prompt, category, wearer } : null;
}

/** The same, once she has pressed Generate. */
export function pendingRequest(draft: Draft): DesignRequest | null {
  return draft.generateRequested ? requestIn(draft) : null;
}
