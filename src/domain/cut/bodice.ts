import type { Back, Gown, Neckline, SleeveLength, Straps } from '../gown/gown.ts';
import { type Body, HOLLOW, NAPE } from './body.ts';
import { LEVEL } from './levels.ts';
import type { Skirt } from './skirt.ts';

interface NecklineCut {
  /** The edge's levels at centre front, and at centre back when the back is closed. */
  front: number;
  back: number;
  /** Which shoulders the bodice itself passes over. */
  covers: 'none' | 'left' | 'both';
  /** It holds the gown up in its own way, whatever straps the gown names. */
  ignoresStraps?: true;
}

export const STRAPLESS_BACK = 1.262;

export const NECKLINE_CUTS: Record<Neckline, NecklineCut> = {
  sweetheart: { front: 1.284, back: STRAPLESS_BACK, covers: 'none' },
  straight: { front: 1.331, back: STRAPLESS_BACK, covers: 'none' },
  v: { front: 1.275, back: 1.37, covers: 'both' },
  plunge: { front: LEVEL.underbust - 0.04, back: 1.37, covers: 'both' },
  scoop: { front: 1.318, back: 1.318, covers: 'both' },
  square: { front: 1.328, back: 1.328, covers: 'both' },
  bateau: { front: 1.407, back: 1.407, covers: 'both' },
  jewel: { front: 1.418, back: 1.45, covers: 'both' },
  high: { front: 1.482, back: 1.505, covers: 'both' },
  mandarin: { front: 1.44, back: 1.505, covers: 'both' },
  halter: { front: 1.462, back: STRAPLESS_BACK, covers: 'none', ignoresStraps: true },
  'off-shoulder': { front: 1.312, back: 1.31, covers: 'none', ignoresStraps: true },
  'one-shoulder': { front: 1.372, back: 1.372, covers: 'left', ignoresStraps: true },
  cowl: { front: 1.312, back: 1.312, covers: 'both' },
  illusion: { front: 1.418, back: 1.45, covers: 'both' },
  'queen-anne': { front: 1.288, back: 1.466, covers: 'both' },
};

/** How low each back is cut at the spine. A keyhole and an illusion back are closed at the nape. */
const BACK_LEVELS: Record<Back, number | undefined> = {
  closed: undefined,
  v: 1.17,
  scoop: 1.225,
  low: 1.135,
  keyhole: undefined,
  illusion: undefined,
};
export const COLLARED: readonly Neckline[] = ['high', 'mandarin', 'halter'];
const BARE_AT_THE_NAPE: readonly Neckline[] = ['off-shoulder', 'one-shoulder'];

export const KEYHOLE = { top: 1.395, bottom: 1.205, widthCm: 11 } as const;

export const STRAP_WIDTH_CM: Record<Straps, number> = { none: 0, spaghetti: 0.8, wide: 4.5 };

/** How far below the shoulder's tip a sleeve begins when the shoulder is bare. */
export const SLEEVE_DROP_CM = 8;
export const BUTTON_SPACING_CM = 2;

/** Shares of her arm's length, from the shoulder's tip. */
const SLEEVE_SHARES: Record<SleeveLength, number> = {
  none: 0,
  cap: 0.15,
  short: 0.29,
  elbow: 0.52,
  'three-quarter': 0.75,
  long: 1,
};

/** In centimetres, but for the levels. */
export interface Bodice {
  /** From the hollow of her neck down to the edge; negative where the edge is above it. */
  neckDrop: number;
  /** The same from her nape. */
  backDrop: number;
  frontLevel: number;
  backLevel: number;
  sleeveLength: number;
  sleeveCount: number;
  /** Sleeves are set into armholes. Otherwise they begin below a bare shoulder. */
  hasShoulders: boolean;
  straps: Straps;
  /** The opening runs down centre back between these heights. */
  closure: { top: number; bottom: number };
  /** A collar or keyhole that the main opening does not reach has two buttons of its own. */
  napeButtons: 'collar' | 'keyhole' | undefined;
  isBoned: boolean;
  hasNetYoke: boolean;
  /** In square metres, front and back together. */
  area: number;
}

export function bodiceOf(gown: Gown, body: Body, skirt: Skirt): Bodice {
  const cut = NECKLINE_CUTS[gown.neckline];
  const isHungFromNape = gown.back === 'keyhole' || gown.back === 'illusion';
  const closed =
    isHungFromNape && !BARE_AT_THE_NAPE.includes(gown.neckline) ? Math.max(cut.back, 1.45) : cut.back;
  // An edge cut below the seam would cut into the skirt.
  const lowest = (skirt.hasSeam ? skirt.seamLevel : LEVEL.waist) + 0.015;
  const frontLevel = Math.max(cut.front, lowest);
  const backLevel = Math.max(Math.min(closed, BACK_LEVELS[gown.back] ?? closed), lowest);
  const straps = cut.ignoresStraps ? 'none' : gown.straps;
  const hasShoulders = cut.covers !== 'none' || straps !== 'none';
  const sleeveLength = SLEEVE_SHARES[gown.sleeves.length] * body.armLength;
  const isSoft = ['slip', 'shift', 'empire'].includes(gown.silhouette);
  const top = body.heightAt(cut.covers === 'none' && gown.neckline !== 'halter' ? 1.34 : NAPE);
  return {
    neckDrop: body.heightAt(HOLLOW) - body.heightAt(frontLevel),
    backDrop: body.heightAt(NAPE) - body.heightAt(backLevel),
    frontLevel,
    backLevel,
    sleeveLength:
      hasShoulders || sleeveLength === 0
        ? sleeveLength
        : Math.max(sleeveLength - SLEEVE_DROP_CM, SLEEVE_DROP_CM),
    hasShoulders,
    straps,
    sleeveCount: gown.sleeves.length === 'none' ? 0 : cut.covers === 'left' ? 1 : 2,
    closure: {
      top: body.heightAt(gown.back === 'keyhole' ? KEYHOLE.bottom : backLevel),
      bottom: body.heightAt(gown.closure === 'lace-up' ? LEVEL.waist - 0.1 : LEVEL.hip + 0.02),
    },
    napeButtons:
      gown.back === 'keyhole'
        ? 'keyhole'
        : COLLARED.includes(gown.neckline) && backLevel < 1.45
          ? 'collar'
          : undefined,
    isBoned: !isSoft || !hasShoulders,
    hasNetYoke: gown.neckline === 'illusion' || gown.back === 'illusion',
    area: ((top - skirt.seam.height + skirt.dip / 2) * body.girthAt(LEVEL.bust)) / 1e4,
  };
}
