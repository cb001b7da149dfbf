import { mix, steps } from '../../cut/between.ts';
import type { Cut } from '../../cut/cut.ts';
import { LEVEL } from '../../cut/levels.ts';
import type { Skirt } from '../../cut/skirt.ts';
import type { SkirtTreatment, Slit } from '../../gown/gown.ts';
import { bothSides, mirrored, shifted, smooth, wobble } from './curves.ts';
import { lines, type Mark, type Point, type Side, shapes } from './drawing.ts';
import { PANEL_SEAM, roundSkirt, type Surface, surfaceOf } from './skirt-surface.ts';

/** From the front, her left is the viewer's right. */
export const SLIT_PLACES: Record<Slit, number> = { none: 0, left: PANEL_SEAM, right: -PANEL_SEAM, centre: 0 };
const FOLDS = 12;

const inward = (count: number): number[] => roundSkirt(count).slice(1, -1);

/** An edge that swells between its folds. */
function waved({ at }: Surface, down: number, waves: number, depth: number): Point[] {
  return roundSkirt(waves * 8).map((over, index) => {
    const [x, y] = at(over, down);
    return [x, y + depth * (Math.abs(Math.sin((index / 8) * Math.PI)) - 0.6) * Math.sqrt(1 - over ** 2)];
  });
}

const hemOf = (surface: Surface): Point[] => waved(surface, 1, FOLDS, surface.looseness * 1.5);

export function skirtOutline(surface: Surface): Point[] {
  return [...surface.across(0), ...surface.along(1), ...hemOf(surface).reverse(), ...surface.along(-1, 1, 0)];
}

export function gathers({ along }: Surface, from: number, reach: number, count = 26): Point[][] {
  return inward(count).map((over, index) => along(over, from, from + reach * mix(0.35, 1, wobble(index))));
}

function flutes({ along, looseness }: Surface, free: number): Mark {
  const overs = looseness > 0.1 ? inward(FOLDS) : [];
  return lines(
    'fold',
    ...overs.map((over, index) => along(over, mix(free, 1, mix(0.12, 0.55, wobble(index))), 0.99)),
  );
}

/** Lowest first, so that each laps the one beneath. */
function flounces(surface: Surface, { flounces: count }: Skirt, free: number, waves: number): Mark[] {
  return steps(count - 1, 0, count - 1).flatMap((tier) => {
    const [from, to] = [mix(free, 1, tier / count), mix(free, 1, (tier + 1) / count)];
    const kicked: Surface = {
      ...surface,
      at(over, down): Point {
        const [x, y] = surface.at(over, down);
        return [x + (over * 2.6 * (down - from)) / (to - from), y];
      },
    };
    const line = (over: number, start: number, end: number): Point[] =>
      steps(start, end, 10).map((down) => kicked.at(over, down));
    const outline = [
      ...surface.across(from),
      ...line(1, from, to),
      ...waved(kicked, to, waves, 1.8).reverse(),
      ...line(-1, to, from),
    ];
    const folds = inward(waves).map((over, index) =>
      line(over, mix(from, to, mix(0.2, 0.6, wobble(index + tier * 31))), mix(from, to, 0.96)),
    );
    return [shapes('seam', 'cloth', outline), lines('fold', ...folds)];
  });
}

function ruching({ at }: Surface, to: number): Mark {
  const swags = steps(0.03, to, Math.round(to * 34)).map((down, row) =>
    steps(-1, mix(0.1, 0.7, wobble(row)), 16).map((share) => {
      const over = row % 2 ? share : -share;
      return at(over, down + 0.02 * (1 - over ** 2));
    }),
  );
  return lines('fold', ...swags);
}

const panels = ({ along }: Surface): Mark => lines('seam', along(PANEL_SEAM), along(-PANEL_SEAM));

const TREATMENTS: Record<SkirtTreatment, (surface: Surface, skirt: Skirt, free: number) => Mark[]> = {
  plain: (surface, _, free) => [flutes(surface, free)],
  gathered: (surface, _, free) => [flutes(surface, free), lines('fold', ...gathers(surface, 0, 0.24))],
  pleated: ({ along }) => [
    lines('seam', ...inward(FOLDS).map((over) => along(over))),
    lines(
      'fold',
      ...inward(FOLDS)
        .filter((over) => Math.abs(over) > 0.01)
        .map((over) => along(over - Math.sign(over) * 0.035, 0.12)),
    ),
  ],
  tiered: (surface, skirt, free) => flounces(surface, skirt, free, 16),
  ruffled: (surface, skirt, free) => flounces(surface, skirt, free, 24),
  ruched: (surface, _, free) => [ruching(surface, Math.max(free, 0.5)), flutes(surface, Math.max(free, 0.5))],
};

export function slitOutline({ gown, skirt }: Cut): Point[] {
  if (skirt.slit === 0) return [];
  const { at } = surfaceOf(skirt, 'front');
  const [over, top] = [SLIT_PLACES[gown.skirt.slit], 1 - skirt.slit / skirt.frontLength];
  const edge = (way: number): Point[] =>
    steps(0, 1, 16).map((share) =>
      at(over + (way * 3.5 * share ** 1.2) / skirt.hem.halfWidth, mix(top, 1, share)),
    );
  return [...edge(-1), ...edge(1).reverse()];
}

function pockets({ body, skirt }: Cut): Mark {
  const { at, downTo } = surfaceOf(skirt, 'front');
  const below = (cm: number): Point => at(0.99, downTo(body.heightAt(LEVEL.waist) - cm));
  const [top, foot] = [below(7), below(22)];
  return lines(
    'hidden',
    ...bothSides(
      smooth(top, [top[0] - 7, top[1] + 5], [foot[0] - 12, foot[1] + 3], [foot[0] - 5, foot[1] + 7], foot),
    ),
  );
}

/** From behind, only one half is drawn, so that the skirt under it shows. */
function drawOverskirt(overskirt: Skirt, side: Side): Mark[] {
  const surface = surfaceOf(overskirt, side);
  const { at, along } = surface;
  const opening = (down: number): number => (side === 'front' ? mix(0.42, 0.74, Math.sqrt(down)) : 0);
  const from = (down: number): Point[] => steps(opening(down), 1, 24).map((over) => at(over, down));
  const edge = steps(1, 0, 40).map((down) => at(opening(down), down));
  const wing = [...from(0), ...along(1), ...from(1).reverse(), ...edge];
  const folds = (side === 'front' ? [0.82, 0.92] : [0.25, 0.5, 0.7, 0.87]).map((over, index) =>
    along(over, mix(0.2, 0.5, wobble(index))),
  );
  const placed = (line: Point[]): Point[][] => (side === 'front' ? bothSides(line) : [mirrored(line)]);
  return [shapes('outline', 'cloth', ...placed(wing)), lines('fold', ...folds.flatMap(placed))];
}

export function drawSkirt(cut: Cut, side: Side): Mark[] {
  const { gown, skirt, overskirt } = cut;
  const surface = surfaceOf(skirt, side);
  const isFront = side === 'front';
  const hasPanels = !['slip', 'shift'].includes(gown.silhouette) && gown.skirt.treatment !== 'pleated';
  const behind = [overskirt, skirt].flatMap((each) =>
    each && isFront ? [skirtOutline(surfaceOf({ ...each, train: 0 }, 'back'))] : [],
  );
  return [
    ...behind
      .filter((_, index) => skirt.frontHemHeight > skirt.hem.height || (overskirt && index === 0))
      .map((outline) => shapes('seam', 'inside', outline)),
    shapes('outline', 'cloth', skirtOutline(surface)),
    ...(hasPanels ? [panels(surface)] : []),
    ...(isFront ? [] : [lines('seam', surface.along(0))]),
    lines('stitch', shifted(hemOf(surface).slice(3, -3), 0, -1.6)),
    ...TREATMENTS[gown.skirt.treatment](surface, skirt, surface.downTo(skirt.releaseHeight)),
    ...(isFront && skirt.slit > 0 ? [shapes('outline', 'inside', slitOutline(cut))] : []),
    ...(isFront && gown.skirt.pockets ? [pockets(cut)] : []),
    ...(overskirt ? drawOverskirt(overskirt, side) : []),
  ];
}

/** The top of the skirt, left open below, for a close view of the bodice. */
export function drawSkirtTop({ gown, skirt }: Cut, side: Side, lowest: number): Mark[] {
  const surface = surfaceOf(skirt, side);
  const down = (over: number): Point[] => surface.along(over).filter(([, y]) => y <= -lowest);
  const seams = [
    ...(side === 'back' ? [0] : []),
    ...(['slip', 'shift'].includes(gown.silhouette) ? [] : [PANEL_SEAM, -PANEL_SEAM]),
  ];
  const isFull = gown.skirt.treatment === 'gathered';
  return [
    lines('outline', down(1), down(-1)),
    lines('seam', ...seams.map(down)),
    lines('fold', ...(isFull ? gathers(surface, 0, surface.downTo(lowest) * 0.6) : [])),
  ];
}
