import { USUAL_DENSITY, USUAL_TRIM_PLACE } from '../../domain/gown/conventions.ts';
import { MAX_TRIMS, type Trim } from '../../domain/gown/gown.ts';
import type { Wish, WishOf } from '../wishes.ts';

const DENSITY_STEP = 0.25;

function isMeant(trim: Trim, { kinds, where }: WishOf<'trim' | 'no-trim'>): boolean {
  return kinds.includes(trim.kind) && (where === undefined || where === 'all-over' || where === trim.where);
}

function stepped(trims: readonly Trim[], wish: WishOf<'trim'>, by: number): Trim[] {
  return trims.flatMap((trim) => {
    if (!isMeant(trim, wish)) return trim;
    const density = Math.min(1, Math.round((trim.density + Math.max(by, -1) * DENSITY_STEP) * 100) / 100);
    return density > 0 ? { ...trim, density } : [];
  });
}

function withTrim(trims: readonly Trim[], wish: WishOf<'trim'>, original: readonly Trim[]): Trim[] {
  const [kind] = wish.kinds;
  if (wish.by !== undefined && (wish.by < 0 || trims.some((trim) => isMeant(trim, wish))))
    return stepped(trims, wish, wish.by);
  if (wish.where === undefined) {
    // "Lose the sparkle but leave the beads" gets back the very beads she had.
    const had = (trims.some((trim) => trim.kind === kind) ? trims : original).filter(
      (trim) => trim.kind === kind,
    );
    const others = trims.filter((trim) => trim.kind !== kind);
    if (had.length > 0 && wish.density === undefined && had.every((trim) => trims.includes(trim)))
      return [...trims];
    if (had.length > 0)
      return [...others, ...had.map((trim) => ({ ...trim, density: wish.density ?? trim.density }))];
  }
  const where = kind === 'belt' ? 'waist' : (wish.where ?? USUAL_TRIM_PLACE[kind]);
  const same = trims.find((trim) => trim.kind === kind && trim.where === where);
  const added = { kind, where, density: wish.density ?? same?.density ?? USUAL_DENSITY };
  return same ? trims.map((trim) => (trim === same ? added : trim)) : [...trims, added];
}

/** `wishes` are weakest first. */
export function chooseTrims(wishes: readonly Wish[], now: readonly Trim[] = []): Trim[] {
  let trims = [...now];
  const named: Trim[] = [];
  for (const wish of wishes) {
    if (wish.type === 'trim') {
      trims = withTrim(trims, wish, now);
      if (wish.kinds.length === 1 && wish.strength === 'said')
        named.push(...trims.filter((trim) => isMeant(trim, wish)));
    }
    // Refusing a whole family spares a member she has asked for by name: "pearls, but no other decoration".
    if (wish.type === 'no-trim')
      trims = trims.filter((trim) => !isMeant(trim, wish) || (wish.kinds.length > 1 && named.includes(trim)));
  }
  return trims.slice(-MAX_TRIMS);
}
