import { outerSkirtOf } from '../../../domain/cut/outer-skirt.ts';
import type { Gown } from '../../../domain/gown/gown.ts';
import type { Torso } from '../../body/torso.ts';
import { curveThrough } from '../../math/curve.ts';
import { mix } from '../../math/scalar.ts';
import type { Vec2 } from '../../math/vector.ts';
import type { Mesh } from '../../mesh/mesh.ts';
import { skirtLine } from '../skirt/form.ts';
import { waistlineOf } from '../waistline.ts';
import { bow } from './bow.ts';

/** A bow at the back of the waist, its tails lying down the skirt. Density makes it larger. */
export function backBow(gown: Gown, torso: Torso): Mesh | null {
  const trim = gown.trims.find(({ kind }) => kind === 'bow');
  if (!trim) return null;
  const { points } = skirtLine(outerSkirtOf(gown), torso, { waist: 0.014, hem: 0.06 }, Math.PI, 60);
  const profile = curveThrough(
    points
      .filter(([, y]) => y > 0.05)
      .map(([, y, z]): Vec2 => [y, z])
      .reverse(),
  );
  return bow(
    (x, y) => [x, y, profile(y) + 0.5 * x * x],
    waistlineOf(gown)(Math.PI) + 0.01,
    mix(0.085, 0.21, trim.density),
  );
}
