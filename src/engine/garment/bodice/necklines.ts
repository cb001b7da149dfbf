import type { Gown } from '../../../domain/gown/gown.ts';
import type { Neckline } from './neckline.ts';
import { bateau } from './necklines/bateau.ts';
import { cowl } from './necklines/cowl.ts';
import { halter } from './necklines/halter.ts';
import { high } from './necklines/high.ts';
import { illusion } from './necklines/illusion.ts';
import { jewel } from './necklines/jewel.ts';
import { mandarin } from './necklines/mandarin.ts';
import { offShoulder } from './necklines/off-shoulder.ts';
import { oneShoulder } from './necklines/one-shoulder.ts';
import { plunge } from './necklines/plunge.ts';
import { queenAnne } from './necklines/queen-anne.ts';
import { scoop } from './necklines/scoop.ts';
import { square } from './necklines/square.ts';
import { straight } from './necklines/straight.ts';
import { sweetheart } from './necklines/sweetheart.ts';
import { v } from './necklines/v.ts';

export const NECKLINE_DRAFTS: Record<Gown['neckline'], Neckline> = {
  sweetheart,
  straight,
  v,
  plunge,
  scoop,
  square,
  bateau,
  jewel,
  high,
  mandarin,
  halter,
  'off-shoulder': offShoulder,
  'one-shoulder': oneShoulder,
  cowl,
  illusion,
  'queen-anne': queenAnne,
};
