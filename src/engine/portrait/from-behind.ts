import type { Shape } from '../body/shape.ts';
import type { Vec2, Vec3 } from '../math/vector.ts';
import type { Portrait } from './portrait.ts';

const halfTurned = ([x, y, z]: Vec3): Vec3 => [-x, y, z];

/**
 * Readies a photo of her back for a body that is turned half round: her stance is mirrored, so that the turn puts it
 * back where the photo has it. She has the widths of her front, so that both views show one gown.
 */
export function wornFromBehind(portrait: Portrait, front: Shape): Portrait {
  const { stance, shape } = portrait;
  return {
    ...portrait,
    shape: { ...front, shoulder: shape.shoulder },
    stance: {
      ...stance,
      sway: stance.sway.map(([level, x]): Vec2 => [level, -x]),
      shoulderTilt: -stance.shoulderTilt,
      neckTop: halfTurned(stance.neckTop),
      head: { ...stance.head, centre: [-stance.head.centre[0], stance.head.centre[1]] },
      arms: stance.arms.map((arm) => ({
        ...arm,
        side: arm.side === 1 ? -1 : 1,
        stations: arm.stations.map((station) => ({ ...station, centre: halfTurned(station.centre) })),
      })),
    },
  };
}
