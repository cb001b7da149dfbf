import { VEIL_LENGTHS } from '../../../../src/domain/gown/lengths.ts';
import type { Brief } from './brief.ts';

const WORN_FORWARD = ['Birdcage', 'Blusher'];
const ASKS_TO_COVER =
  /\b(niqab|masquerade mask|face (veil|mask|covering)|(over|covers?|covering|hides?|hiding|across) (my|her|the) (face|eyes))\b/gi;
const DENIAL = /\b(no|not|never|nothing|without|\w+n['’]?t)\b[^.,;]*$/i;

function asksToCover(wish: string): boolean {
  return [...wish.matchAll(ASKS_TO_COVER)].some(({ index }) => !DENIAL.test(wish.slice(0, index)));
}

/** The engine always draws her face clear, so putting that face back would cut a hole in the cloth. */
export function isFaceCovered({ gown, wishes = [] }: Pick<Brief, 'gown' | 'wishes'>): boolean {
  const isForward = VEIL_LENGTHS.some(({ label, cm }) => cm === gown.veilCm && WORN_FORWARD.includes(label));
  return isForward || wishes.some((wish) => asksToCover(wish) && (gown.veilCm > 0 || !/veil/i.test(wish)));
}
