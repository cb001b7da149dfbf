import type { Draft } from '../domain/documents/draft.ts';
import type { DesignRequest } from './generate-design.ts';

/** What the draft asks for, if she has pressed Generate and it holds all that is needed. */
export function pendingRequest(draft: Draft): DesignRequest | null {
  const { generateRequested, wearer, photoConfirmed, category } = draft;
  const prompt = draft.message.trim();
  if (!generateRequested || !wearer || !photoConfirmed || !category || !prompt) return null;
  return { prompt, category, wearer };
}
