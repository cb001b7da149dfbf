import { mix } from '../../cut/between.ts';
import { NECKLINE_CUTS, STRAPLESS_BACK } from '../../cut/bodice.ts';
import type { Cut } from '../../cut/cut.ts';
import type { Back, Neckline } from '../../gown/gown.ts';
import type { Block } from './block.ts';
import { across, bowl, smooth } from './curves.ts';
import type { Point, Side } from './drawing.ts';

/** Half an opening, from the centre line to `end`. */
type Opening = (centreY: number, end: Point, block: Block) => Point[];

const vee: Opening = (centreY, end) => smooth([0, centreY], [end[0] * 0.56, mix(centreY, end[1], 0.48)], end);
const square: Opening = (centreY, end) => [[0, centreY], [end[0] - 0.3, centreY], end];
const cups: Opening = (centreY, end, { bust, y }) =>
  smooth([0, centreY], [bust * 0.2, y(1.317)], [bust * 0.55, y(1.339)], [bust * 0.85, y(1.325)], end);
const level: Opening = (centreY, end, { bust }) =>
  smooth([0, centreY], [bust * 0.4, centreY], [bust * 0.76, centreY + 0.4], end);
const dipped: Opening = (centreY, end) =>
  smooth([0, centreY], [end[0] * 0.45, mix(centreY, end[1], 0.2)], end);
const queenAnne: Opening = (centreY, end, { bust, y }) => [
  ...smooth([0, centreY], [bust * 0.22, y(1.32)], [bust * 0.62, y(1.342)]),
  ...smooth([bust * 0.62, y(1.342)], [bust * 0.56, y(1.41)], end),
];

/** The shape of each neckline, and where it ends. */
const FRONTS: Record<Neckline, [Opening, 'underarm' | 'strap' | 'neck' | 'shoulder']> = {
  sweetheart: [cups, 'underarm'],
  straight: [level, 'underarm'],
  v: [vee, 'strap'],
  plunge: [vee, 'strap'],
  scoop: [bowl, 'strap'],
  square: [square, 'strap'],
  bateau: [bowl, 'shoulder'],
  jewel: [bowl, 'neck'],
  high: [bowl, 'neck'],
  mandarin: [bowl, 'neck'],
  halter: [bowl, 'neck'],
  'off-shoulder': [dipped, 'underarm'],
  'one-shoulder': [vee, 'strap'],
  cowl: [bowl, 'strap'],
  illusion: [bowl, 'neck'],
  'queen-anne': [queenAnne, 'neck'],
};

const BACKS: Record<Back, Opening> = {
  closed: bowl,
  v: vee,
  scoop: bowl,
  low: bowl,
  keyhole: bowl,
  illusion: bowl,
};

/** Above these, a neckline is a collar sewn to the bodice. */
export const COLLAR_SEAM: Record<Side, number> = { front: 1.43, back: 1.455 };
/** Where a fine strap leaves the bodice. */
const PEAK: Record<Side, number> = { front: 1.368, back: 1.31 };

/** Where the neckline meets the shoulder, or undefined if it does not. */
export function neckPoint({ gown }: Cut, block: Block): Point | undefined {
  const x = { underarm: 0, strap: block.strap.inner, neck: block.neck[0], shoulder: block.tip[0] * 0.76 }[
    FRONTS[gown.neckline][1]
  ];
  return x ? block.onShoulder(x) : undefined;
}

/** On from the neckline's end, over the shoulder and down the armhole. */
function overShoulder({ gown, bodice }: Cut, block: Block, [x]: Point): Point[] {
  if (gown.neckline === 'halter') return block.armhole(block.onShoulder(x + 0.3));
  const isNarrow = x > block.neck[0] && x <= block.strap.inner;
  const outer = isNarrow ? block.strap.outer : block.tip[0] - 1.2;
  return block.armhole(bodice.sleeveCount > 0 ? block.tip : block.onShoulder(outer));
}

/** The opaque edge under a net yoke. */
export function underYoke(block: Block, side: Side): Point[] {
  const { y, underarm } = block;
  return across(
    side === 'front'
      ? cups(y(NECKLINE_CUTS.sweetheart.front), underarm, block)
      : dipped(y(STRAPLESS_BACK), underarm, block),
  );
}

function halfEdge(cut: Cut, block: Block, side: Side): Point[] {
  const { gown, bodice } = cut;
  const { y, underarm, strap } = block;
  const [front] = FRONTS[gown.neckline];
  const isOpenBack = side === 'back' && bodice.backLevel < Math.min(NECKLINE_CUTS[gown.neckline].back, 1.45);
  const isAtNape = side === 'back' && bodice.backLevel >= 1.45;
  const opening = side === 'front' || (front === square && gown.back === 'closed') ? front : BACKS[gown.back];
  const centreY = y(Math.min(side === 'front' ? bodice.frontLevel : bodice.backLevel, COLLAR_SEAM[side]));
  const isBare = side === 'back' && gown.neckline === 'halter' && !isAtNape;
  const end = isBare
    ? undefined
    : (neckPoint(cut, block) ?? (isAtNape ? block.onShoulder(strap.inner) : undefined));

  if (!end && side === 'front') return opening(centreY, underarm, block);
  if (!end && !isOpenBack) return dipped(centreY, underarm, block);
  if (!end || (bodice.straps === 'spaghetti' && bodice.sleeveCount === 0 && !isAtNape)) {
    const peak: Point = [
      (strap.inner + strap.outer) / 2,
      Math.min(y(end ? PEAK[side] : 1.296), centreY - 0.5),
    ];
    const top: Point = front === square && end ? [peak[0], centreY - 0.5] : peak;
    return [
      ...opening(centreY, top, block),
      ...smooth(top, [mix(top[0], underarm[0], 0.45), mix(top[1], underarm[1], 0.62)], underarm),
    ];
  }
  // A deep back is wider across the shoulder blades than the neck it starts from.
  const widened = isOpenBack && opening === bowl && end[0] < strap.inner;
  const blade: Point = [strap.inner + 0.8, y(1.37)];
  const edge = widened
    ? [...bowl(centreY, blade), ...smooth(blade, [blade[0] - 0.3, y(1.42)], end)]
    : opening(centreY, end, block);
  return [...edge, ...overShoulder(cut, block, end)];
}

/** The top of the bodice, from one underarm to the other. */
export function topEdge(cut: Cut, block: Block, side: Side): Point[] {
  const half = halfEdge(cut, block, side);
  if (cut.gown.neckline !== 'one-shoulder') return across(half);
  const centre = half[0] ?? block.neck;
  const isOpenBack = side === 'back' && cut.bodice.backLevel < NECKLINE_CUTS['one-shoulder'].back;
  const end = neckPoint(cut, block) ?? block.neck;
  const covered = isOpenBack
    ? half
    : [
        ...smooth(centre, [end[0] * 0.52, mix(centre[1], end[1], 0.45)], end),
        ...overShoulder(cut, block, end),
      ];
  const bare = isOpenBack
    ? BACKS[cut.gown.back](centre[1], block.underarm, block)
    : smooth(centre, [block.bust * 0.5, block.y(1.322)], block.underarm);
  // Her left shoulder is covered, which is on the viewer's right from the front.
  return side === 'front' ? across(covered, bare) : across(bare, covered);
}
