import {
  add,
  between,
  dot,
  length,
  normalise,
  scale,
  subtract,
  type Vec3,
} from '../../../src/engine/math/vector.ts';
import { directionFrom } from '../chance.ts';
import { BLACK, filtered, type Surface, type World } from '../world.ts';
import { nearestHit, plantTree, type ShapeTree } from './shape-tree.ts';

export interface Sight {
  distance: number;
  point: Vec3;
  normal: Vec3;
  surface: Surface;
  isFloor: boolean;
}

/** Four numbers from 0 to 1, which choose the rays that light a point. */
export type Dice = readonly [number, number, number, number];

const SKY_DISTANCE = 5000;
/** Things further off than this take none of a point's soft light. */
const SHELTER = 2.5;
/** A lamp's radius, which softens its shadows. */
const LAMP_SIZE = 0.5;

/** Finds what a ray meets, and how that is lit. */
export class Tracer {
  private readonly solid: ShapeTree;
  private readonly visible: ShapeTree;

  constructor(private readonly world: World) {
    this.solid = plantTree(world.shapes);
    this.visible = plantTree([...world.shapes, ...world.sparks]);
  }

  look(from: Vec3, along: Vec3, tree = this.visible, reach = SKY_DISTANCE): Sight | undefined {
    const toFloor = along[1] < 0 ? -from[1] / along[1] : Infinity;
    const { distance, shape } = nearestHit(tree, from, along, { distance: Math.min(toFloor, reach) });
    if (distance === reach) return undefined;
    const point = add(from, along, distance);
    if (!shape)
      return {
        distance,
        point,
        normal: [0, 1, 0],
        surface: this.world.floor(point[0], point[2]),
        isFloor: true,
      };
    const outward = shape.normal(point);
    const surface = typeof shape.paint === 'function' ? shape.paint(point) : shape.paint;
    return {
      distance,
      point,
      normal: scale(outward, dot(outward, along) > 0 ? -1 : 1),
      surface,
      isFloor: false,
    };
  }

  lightOn(sight: Sight, dice: Dice): Vec3 {
    const along = normalise(add(sight.normal, directionFrom(dice[0], dice[1])));
    const neighbour = this.look(add(sight.point, sight.normal, 0.002), along, this.solid, SHELTER);
    const open = scale(this.world.ambient, 1 + along[1] * 0.35);
    const soft = neighbour
      ? between(filtered(open, neighbour.surface.colour), open, (neighbour.distance / SHELTER) ** 2)
      : open;
    return add(soft, this.directLight(sight, directionFrom(dice[2], dice[3])));
  }

  /** The light that reaches the eye from a lit surface, through the haze. */
  seen({ surface, distance }: Sight, light: Vec3): Vec3 {
    const { haze } = this.world;
    const leaving = add(filtered(surface.colour, light), surface.glow ?? BLACK);
    return between(haze.light, leaving, Math.exp(-distance / haze.reach));
  }

  private directLight(sight: Sight, jitter: Vec3): Vec3 {
    const { sun, lamps } = this.world;
    let total = sun
      ? scale(
          sun.light,
          this.exposure(sight, normalise(add(sun.towards, jitter, sun.softness)), SKY_DISTANCE),
        )
      : BLACK;
    for (const { at, light } of lamps) {
      const towards = subtract(add(at, jitter, LAMP_SIZE), sight.point);
      const distance = length(towards);
      const arriving = scale(light, 1 / (distance ** 2 + LAMP_SIZE));
      if (arriving[0] > 0.004)
        total = add(total, arriving, this.exposure(sight, normalise(towards), distance));
    }
    return total;
  }

  private exposure({ point, normal, surface }: Sight, towards: Vec3, reach: number): number {
    const facing = dot(normal, towards);
    const share = facing > 0 ? facing : -facing * (surface.sheer ?? 0);
    if (share === 0) return 0;
    return nearestHit(this.solid, add(point, towards, 0.004), towards, { distance: reach }).shape ? 0 : share;
  }
}
