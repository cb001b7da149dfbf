import type { Choices, Field, Value } from '../../domain/gown/choices.ts';
import type { Fabric } from '../../domain/gown/gown.ts';
import { choose, type Wish, wishesOfType } from '../wishes.ts';

const FABRIC_FIELDS = ['bodiceFabric', 'skirtFabric'] as const;

/** Of two fabrics named together, the richer makes the bodice and the airier the skirt. */
function bodiceRank(fabric: Fabric): number {
  if (fabric === 'lace' || fabric === 'sequin') return 2;
  return ['tulle', 'chiffon', 'organza'].includes(fabric) ? 0 : 1;
}

/** Gives fabrics named for no part to the bodice and skirt. "Swap the satin for crepe" touches only what was satin. */
export function placeCloth(
  wishes: readonly Wish[],
  now: Choices | undefined,
  kept: ReadonlySet<Field>,
): Wish[] {
  // "The lace is nice" points at the lace she has, and doesn't ask for more of it.
  const cloths = wishesOfType(wishes, 'cloth').filter(
    ({ fabric, isDefinite }) => !isDefinite || FABRIC_FIELDS.every((field) => now?.[field] !== fabric),
  );
  const isRefused = (field: Field, fabric: Value | undefined): boolean =>
    wishesOfType(wishes, 'avoid').some(
      (wish) => wish.field === field && wish.values.some((value) => value === fabric),
    );
  const replaced = FABRIC_FIELDS.filter((field) => isRefused(field, now?.[field]));
  return (replaced.length > 0 ? replaced : FABRIC_FIELDS).flatMap((field) => {
    const sign = field === 'bodiceFabric' ? 1 : -1;
    const ranked = cloths.toSorted((a, b) =>
      a.strength === 'mood' ? 0 : sign * (bodiceRank(a.fabric) - bodiceRank(b.fabric)),
    );
    const best = ranked.at(-1);
    return best && !kept.has(field) ? [{ ...choose(field, best.fabric), strength: best.strength }] : [];
  });
}
