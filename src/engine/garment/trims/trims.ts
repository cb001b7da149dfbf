import type { Gown, TrimKind } from '../../../domain/gown/gown.ts';
import { type Cloth, type FabricLook, PLAIN } from '../../fabric/fabrics.ts';
import { brightness, type Rgb } from '../../math/colour.ts';
import { between } from '../../math/vector.ts';
import { onceFor, Recent } from '../../memo.ts';
import type { Mesh } from '../../mesh/mesh.ts';
import type { Piece } from '../piece.ts';
import { BEAD, DISC, FEATHER, FLOWER } from './ornaments.ts';
import { weighPlace } from './places.ts';
import { type Scattering, scatter } from './scatter.ts';

interface TrimLook {
  finish: Partial<FabricLook>;
  /** Its colour on a gown of this colour. */
  colour(gown: Rgb): Rgb;
  /** Without one, it is thread laid flat. */
  scattering?: Scattering;
}

const WHITE: Rgb = [1, 1, 1];
const GOLD: Rgb = [0.83, 0.69, 0.42];
const matching =
  (lighter: number) =>
  (gown: Rgb): Rgb =>
    between(gown, WHITE, lighter);

/** Bows and belts are single pieces of the gown, so they have no look here. */
const TRIM_LOOKS: Record<TrimKind, TrimLook | null> = {
  beads: {
    finish: { lustre: 0.75, roughness: 0.34 },
    colour: matching(0.3),
    scattering: { ornament: BEAD, size: 0.0024, count: 30_000, spin: 3, tip: 0.3 },
  },
  pearls: {
    finish: { lustre: 0.45, roughness: 0.3 },
    colour: () => [1, 0.98, 0.94],
    scattering: { ornament: BEAD, size: 0.0044, count: 3600, spin: 3, tip: 0 },
  },
  crystals: {
    finish: { lustre: 1, roughness: 0.36 },
    colour: () => [0.95, 0.97, 1],
    scattering: { ornament: BEAD, size: 0.003, count: 8000, spin: 3, tip: 0.9 },
  },
  sequins: {
    finish: { lustre: 0.85, roughness: 0.34 },
    colour: matching(0.06),
    scattering: { ornament: DISC, size: 0.0032, count: 22_000, spin: 3, tip: 0.6 },
  },
  glitter: {
    finish: { lustre: 0.9, roughness: 0.42 },
    colour: matching(0.55),
    scattering: { ornament: DISC, size: 0.0013, count: 20_000, spin: 3, tip: 0.8 },
  },
  flowers: {
    finish: { bloom: 0.1 },
    colour: matching(0.22),
    scattering: { ornament: FLOWER, size: 0.024, count: 900, spin: 3, tip: 0.15 },
  },
  feathers: {
    finish: { bloom: 0.2 },
    colour: matching(0.06),
    scattering: { ornament: FEATHER, size: 0.075, count: 3600, spin: 0.5, tip: 0.25 },
  },
  lace: { finish: { pattern: 'applique' }, colour: matching(0.24) },
  embroidery: {
    finish: { pattern: 'embroidery', lustre: 0.4, roughness: 0.45 },
    colour: (gown) => between(gown, GOLD, brightness(gown) > 0.7 ? 0.4 : 0.9),
  },
  bow: null,
  belt: null,
};

/** The host's own surface, just in front of it, with the thread's density in place of a lining. */
function overlay(host: Mesh, weights: Float32Array): Mesh {
  const cut = host.cut.map((value, index) => (index % 3 === 1 ? weights[(index - 1) / 3] : value));
  return { ...host, cut, lift: host.lift.map((lift) => lift + 0.002) };
}

/** Scattering is slow, and most edits leave both a trim and its host as they were. */
const scatteredOn = onceFor((_: Mesh) => new Recent<Mesh>(4));

/** The gown's trims on whichever of these pieces they belong to. */
export function sewTrims(gown: Gown, pieces: readonly Piece[]): Piece[] {
  return gown.trims.flatMap(({ kind, where, density }, seed) => {
    const look = TRIM_LOOKS[kind];
    return pieces.flatMap((host): Piece[] => {
      if (!look || !host.part) return [];
      const weights = weighPlace(where, density, host, gown);
      if (weights.every((weight) => weight === 0)) return [];
      const cloth: Cloth = {
        lining: null,
        fabric: { ...PLAIN, ...look.finish },
        colour: look.colour(host.cloth.colour),
      };
      const { scattering } = look;
      if (!scattering) return [{ mesh: overlay(host.mesh, weights), cloth, role: 'overlay' }];
      const key = JSON.stringify([
        kind,
        seed,
        weights.reduce((sum, weight, vertex) => sum + weight * vertex, 0),
      ]);
      const mesh = scatteredOn(host.mesh).get(key, () => scatter(host.mesh, weights, scattering, seed * 7));
      return mesh.index.length > 0 ? [{ mesh, cloth, role: 'ornament' }] : [];
    });
  });
}
