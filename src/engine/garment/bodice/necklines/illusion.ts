import type { Neckline } from '../neckline.ts';
import { bateau } from './bateau.ts';

export const illusion: Neckline = (marks) => ({ ...bateau(marks), hasSheerYoke: true });
