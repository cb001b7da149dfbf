import { ramp } from '../../../math/scalar.ts';
import { type Neckline, overBothShoulders } from '../neckline.ts';
import { bowl, overShoulder } from '../outline.ts';

const LOWEST = 1.312;

export const cowl: Neckline = (marks) => {
  const { inner, base } = marks.strap;
  const edge = overShoulder(bowl(LOWEST, [inner, Math.min(base + 0.01, 1.42)]));
  /** Swags that all hang from the two straps, each sagging further than the last. */
  const relief = (x: number, y: number): number => {
    const slack = 1 - (x / (inner * 1.25)) ** 2;
    if (slack <= 0) return 0;
    const sag = (1.37 - y) / Math.sqrt(slack);
    const swag = Math.abs(Math.sin((sag / 0.03) * Math.PI + x * 9)) ** 0.7;
    return (0.004 + 0.009 * swag) * ramp(0.19, 0.1, sag) * ramp(0, 0.04, sag) * ramp(0, 0.5, slack);
  };
  return { ...overBothShoulders(marks, edge, edge), relief };
};
