import { LEVEL } from '../../../body/shape.ts';
import type { Neckline } from '../neckline.ts';
import { vTo } from './v.ts';

export const plunge: Neckline = (marks) => vTo(LEVEL.underbust - 0.04, marks);
