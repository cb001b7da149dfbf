import { mix } from '../../cut/between.ts';
import { STRAP_WIDTH_CM } from '../../cut/bodice.ts';
import { UNDERARM } from '../../cut/body.ts';
import type { Cut } from '../../cut/cut.ts';
import { LEVEL } from '../../cut/levels.ts';
import { smooth } from './curves.ts';
import type { Point } from './drawing.ts';

/** The places on her right-hand half, as drawn, that a bodice is drafted from. */
export interface Block {
  y(level: number): number;
  bust: number;
  neck: Point;
  tip: Point;
  underarm: Point;
  onShoulder(x: number): Point;
  /** The x of a strap's two edges. */
  strap: { inner: number; outer: number };
  /** From a point on or near the shoulder down to the underarm. */
  armhole(from: Point): Point[];
}

export function blockOf({ body, bodice }: Cut): Block {
  const y = (level: number): number => -body.heightAt(level);
  const bust = body.halfWidth(body.girthAt(LEVEL.bust), LEVEL.bust);
  // A shoulder width is taped round the curve of her back, and shows as less.
  const tip: Point = [Math.max(body.shoulder * 0.87, bust * 0.86), y(1.418)];
  const neck: Point = [Math.min(bust * 0.2 + 3.2, tip[0] * 0.5), y(1.468)];
  const underarm: Point = [bust, y(UNDERARM)];
  const middle = tip[0] * 0.64;
  const width = STRAP_WIDTH_CM[bodice.straps === 'spaghetti' ? 'spaghetti' : 'wide'];
  return {
    y,
    bust,
    neck,
    tip,
    underarm,
    onShoulder: (x) => [x, mix(neck[1], tip[1], (x - neck[0]) / (tip[0] - neck[0]))],
    strap: { inner: middle - width / 2, outer: middle + width / 2 },
    armhole(from): Point[] {
      const scooped = Math.min(mix(from[0], bust, 0.25), bust - 1.4);
      return smooth(from, [scooped, mix(from[1], underarm[1], 0.62)], underarm);
    },
  };
}
