import { between, mix } from '../../cut/between.ts';
import { COLLARED, KEYHOLE, NECKLINE_CUTS } from '../../cut/bodice.ts';
import type { Cut } from '../../cut/cut.ts';
import { LEVEL } from '../../cut/levels.ts';
import type { Block } from './block.ts';
import { across, bothSides, bowl, mirrored, ring, smooth, within } from './curves.ts';
import { lines, type Mark, type Point, type Side, shapes } from './drawing.ts';
import { COLLAR_SEAM, topEdge, underYoke } from './edges.ts';
import { PANEL_SEAM, surfaceOf } from './skirt-surface.ts';

/** The line that ends the bodice, from the viewer's right to left. A gown with no seam is parted from its skirt at her waist. */
function footOf({ body, skirt }: Cut, side: Side): Point[] {
  const { across: level, downTo } = surfaceOf(skirt, side);
  return level(skirt.hasSeam ? 0 : downTo(body.heightAt(LEVEL.waist))).reverse();
}

function outlineUnder(edge: readonly Point[], cut: Cut, block: Block, side: Side): Point[] {
  const { body, skirt } = cut;
  const foot = footOf(cut, side);
  const levels = [1.25, LEVEL.waist, 1.05].filter((level) => level > skirt.seamLevel + 0.03);
  // A side seam runs in one sweep, bridging the hollow under her bust.
  const girthAt = (level: number): number =>
    level > LEVEL.waist ? mix(body.girthAt(LEVEL.waist), body.girthAt(LEVEL.bust), 0.8) : body.girthAt(level);
  const flank = smooth(
    block.underarm,
    ...levels.map((level): Point => [body.halfWidth(girthAt(level), level), block.y(level)]),
    ...foot.slice(0, 1),
  );
  return [...mirrored(flank).reverse(), ...edge, ...flank, ...(skirt.hasSeam ? foot : [])];
}

/** Filled, and stroked only as far as its outline goes, so that no seam shows where there is none. */
const panel = (pen: Mark['pen'], fill: NonNullable<Mark['fill']>, outline: Point[]): Mark => ({
  ...lines(pen, outline),
  fill,
});

export function bodiceOutline(cut: Cut, block: Block, side: Side): Point[] {
  return outlineUnder(topEdge(cut, block, side), cut, block, side);
}

/** Straps that are sewn on, as against those that are cut with the bodice. */
function straps({ gown, bodice }: Cut, block: Block, side: Side): Mark[] {
  const isCutOn =
    NECKLINE_CUTS[gown.neckline].covers === 'both' &&
    (bodice.straps !== 'spaghetti' || bodice.sleeveCount > 0);
  if (bodice.straps === 'none' || isCutOn) return [];
  const { inner, outer } = block.strap;
  const foot = block.y(side === 'front' ? 1.3 : 1.285);
  const outside = bodice.sleeveCount > 0 ? block.armhole(block.tip) : [block.onShoulder(outer)];
  return [
    shapes(
      'seam',
      'cloth',
      ...bothSides([[inner, foot], block.onShoulder(inner), ...outside, [outer, foot]]),
    ),
  ];
}

function seams({ gown, bodice, skirt }: Cut, block: Block, side: Side, outline: Point[]): Mark[] {
  const { y, bust } = block;
  const foot = surfaceOf(skirt, side).at(PANEL_SEAM, 0);
  const apex: Point = [bust * 0.57, y(1.275)];
  const clipped = (...each: Point[][]): Point[][] =>
    each.flatMap(bothSides).flatMap((line) => within(line, outline));
  if (gown.silhouette === 'slip' || gown.silhouette === 'shift') {
    return side === 'front'
      ? [
          lines(
            'seam',
            ...clipped([
              [bust, y(1.25)],
              [bust * 0.66, y(1.278)],
            ]),
          ),
        ]
      : [];
  }
  const top: Point =
    bodice.hasShoulders && NECKLINE_CUTS[gown.neckline].covers === 'both' && bodice.straps !== 'spaghetti'
      ? [bust * 0.95, y(1.365)]
      : [bust * 0.68, y(gown.neckline === 'one-shoulder' ? 1.47 : 1.39)];
  const princess = smooth(
    top,
    [mix(apex[0], top[0], 0.3), y(1.325)],
    apex,
    [mix(apex[0], foot[0], 0.6), mix(apex[1], foot[1], 0.5)],
    foot,
  );
  const bone: Point[] = [
    [bust * 0.84, y(1.285)],
    [skirt.seam.halfWidth * 0.82, -skirt.seam.height - 1],
  ];
  return [lines('seam', ...clipped(princess)), lines('hidden', ...(bodice.isBoned ? clipped(bone) : []))];
}

function collar({ gown }: Cut, { neck, y }: Block, side: Side): Mark[] {
  const cut = NECKLINE_CUTS[gown.neckline];
  const isHalter = gown.neckline === 'halter';
  if (!COLLARED.includes(gown.neckline)) return [];
  const rim: Point = [neck[0] - 0.5, y(isHalter ? 1.49 : 1.505)];
  const seam = across(bowl(y(COLLAR_SEAM[side]), neck));
  const top =
    side === 'back'
      ? bowl(rim[1] + 0.7, rim)
      : gown.neckline === 'mandarin'
        ? smooth([0, y(COLLAR_SEAM.front)], [0.7, y(1.455)], [2.4, y(1.474)], rim)
        : bowl(y(cut.front), rim);
  const band = (edge: Point[]): Point[] => [...across(edge), ...seam.toReversed()];
  return [shapes('seam', 'inside', band(bowl(rim[1] + 0.7, rim))), shapes('outline', 'cloth', band(top))];
}

/** The draped band of an off-the-shoulder neckline, which goes on round her arms. */
function shoulderBand({ gown, bodice }: Cut, { tip, y }: Block, side: Side): Mark[] {
  if (gown.neckline !== 'off-shoulder') return [];
  const { front, back } = NECKLINE_CUTS['off-shoulder'];
  const isParted = side === 'back' && bodice.backLevel < back;
  const line = (drop: number): Point[] =>
    smooth(
      [0, y(front) + drop],
      [tip[0] * 0.55, y(1.326) + drop],
      [tip[0] + 4 + drop * 0.42, y(1.352) + drop * 0.9],
    ).filter(([x]) => !isParted || x > tip[0] * 0.62);
  const band = [...line(0), ...line(6).reverse()];
  return [
    shapes(
      'outline',
      'cloth',
      ...(isParted ? bothSides(band) : [[...across(line(0)), ...across(line(6)).reverse()]]),
    ),
    lines('fold', ...[2, 4].map(line).flatMap(bothSides)),
  ];
}

function cowl({ gown }: Cut, { y, strap }: Block, side: Side, outline: Point[]): Mark[] {
  if (gown.neckline !== 'cowl' || side === 'back') return [];
  const swags = [2, 4.4, 7].map((sag) =>
    across(bowl(y(NECKLINE_CUTS.cowl.front) + sag, [strap.inner + sag * 0.2, y(1.36)])),
  );
  return [lines('seam', ...swags.flatMap((swag) => within(swag, outline)))];
}

export function keyhole({ gown }: Cut, { y }: Block, side: Side): Point[] {
  if (gown.back !== 'keyhole' || side === 'front') return [];
  const [top, bottom] = [y(KEYHOLE.top), y(KEYHOLE.bottom)];
  return ring([0, (top + bottom) / 2], KEYHOLE.widthCm / 2, 40, (bottom - top) / 2).map(([x, height]) => [
    x *
      between(
        [
          [top, 0.6],
          [bottom, 1.3],
        ],
        height,
      ),
    height,
  ]);
}

const hasNet = ({ gown }: Cut, side: Side): boolean =>
  gown.neckline === 'illusion'
    ? side === 'front' || gown.back === 'closed' || gown.back === 'illusion'
    : side === 'back' && gown.back === 'illusion';

/** The inside of the far half, which shows through the near one's openings. */
export function farBodice(cut: Cut, block: Block, side: Side): Mark {
  const far = side === 'front' ? 'back' : 'front';
  return panel(
    'seam',
    hasNet(cut, far) ? 'sheer' : 'inside',
    mirrored(outlineUnder(topEdge(cut, block, far), cut, block, 'back')),
  );
}

export function drawBodice(cut: Cut, block: Block, side: Side): Mark[] {
  const whole = bodiceOutline(cut, block, side);
  const opaque = hasNet(cut, side) ? outlineUnder(underYoke(block, side), cut, block, side) : whole;
  const hole = keyhole(cut, block, side);
  return [
    ...straps(cut, block, side),
    ...(opaque === whole ? [] : [panel('outline', 'sheer', whole)]),
    panel('outline', 'cloth', opaque),

    ...seams(cut, block, side, opaque),
    ...(side === 'back'
      ? [
          lines(
            'seam',
            ...within(
              [
                [0, block.y(1.5)],
                [0, block.y(LEVEL.hip)],
              ],
              whole,
            ),
          ),
        ]
      : []),
    ...(hole.length > 0 ? [shapes('outline', 'inside', hole)] : []),
    ...cowl(cut, block, side, opaque),
    ...shoulderBand(cut, block, side),
    ...collar(cut, block, side),
  ];
}
