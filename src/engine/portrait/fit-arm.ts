import type { Station } from '../body/limb.ts';
import { armThrough } from '../body/stance.ts';
import { bell, clamp, mix, ramp, steps } from '../math/scalar.ts';
import {
  add,
  between,
  distance2,
  distanceToSegment,
  normalise,
  subtract,
  type Vec2,
  type Vec3,
} from '../math/vector.ts';
import type { Arm } from './anatomy.ts';

/** Her skin's chance at a point of the scene. */
export type SkinAt = (x: number, y: number) => number;

export interface FittedArm {
  stations: Station[];
  /** For each station, how surely the arm is bare there. */
  bare: number[];
}

interface Crossing {
  offset: number;
  /** As a share of the radius expected there. */
  thickness: number;
  bare: number;
}

const STEP = 0.002;
const REACH = 45;

function sideways(stations: readonly Station[], index: number): Vec3 {
  const [x, y] = subtract(
    stations[Math.min(index + 1, stations.length - 1)].centre,
    stations[Math.max(index - 1, 0)].centre,
  );
  return normalise([-y, x, 0]);
}

/** The run of skin across the arm that best agrees with both the picture and an arm's likely place and width. */
function crossArm({ centre, radius }: Station, [acrossX, acrossY]: Vec3, skinAt: SkinAt): Crossing {
  const sums = [0];
  for (const step of steps(-REACH, REACH, REACH * 2)) {
    const [x, y] = [centre[0] + acrossX * step * STEP, centre[1] + acrossY * step * STEP];
    const skin =
      skinAt(x, y) +
      skinAt(x + acrossY * 0.008, y - acrossX * 0.008) +
      skinAt(x - acrossY * 0.008, y + acrossX * 0.008);
    sums.push(sums[sums.length - 1] + skin / 3);
  }
  let best = { score: -Infinity, offset: 0, thickness: 1, bare: 0 };
  for (let from = 0; from < sums.length; from++) {
    for (let to = from + 8; to < sums.length; to++) {
      const offset = ((from + to - 1) / 2 - REACH) * STEP;
      const thickness = ((to - from) * STEP) / 2 / radius;
      const skin = sums[to] - sums[from];
      const score =
        ((skin - 0.42 * (to - from)) * STEP) / radius -
        1.5 * (thickness - 1) ** 2 -
        0.3 * (offset / radius) ** 2;
      if (score > best.score) best = { score, offset, thickness, bare: ramp(0.5, 0.75, skin / (to - from)) };
    }
  }
  return best;
}

/** Joints sit inside a sleeve as well as an arm, so a covered arm keeps their line and takes its width from the bare part. */
function smoothed(crossings: readonly Crossing[], index: number): Crossing {
  const averaged = (value: 'offset' | 'thickness', width: number, otherwise: number): number => {
    let [sum, total] = [otherwise * 0.12, 0.12];
    crossings.forEach((crossing, other) => {
      const weight = crossing.bare * bell(other - index, width);
      sum += crossing[value] * weight;
      total += weight;
    });
    return sum / total;
  };
  const overall = averaged('thickness', 9, 1);
  return {
    offset: averaged('offset', 1.7, 0),
    thickness: clamp(averaged('thickness', 2, overall), 0.7, 1.45),
    bare: crossings[index].bare,
  };
}

/** An arm along her joints, moved and sized to her skin wherever that shows. */
export function fitArm(arm: Arm, shoulder: Vec2, thickness: number, skinAt: SkinAt): FittedArm {
  const expected = armThrough([...shoulder, -0.014], [...arm.elbow, 0], [...arm.wrist, 0.02], thickness);
  // A forearm that points at the camera has no sides to find.
  const isUnreadable = arm.isImagined || distance2(arm.elbow, arm.wrist) < 0.11;
  const found = expected.map((station, index) =>
    crossArm(station, sideways(expected, index), isUnreadable ? () => 0 : skinAt),
  );
  const crossings = found.map((crossing, index) => {
    // Sleeves cover from the shoulder down, so skin above a covered stretch is really hair or cloth. A watch is too short to count.
    const covering = found
      .slice(index + 1, -3)
      .map((below, step) => Math.max(below.bare, found[index + step + 2].bare));
    // At the shoulder the arm has no inner edge to find.
    return {
      ...crossing,
      bare: Math.min(crossing.bare, ...covering) * ramp(0.1, 0.4, expected[index].along),
    };
  });
  const stations = expected.map(({ along, centre, radius }, index): Station => {
    const fit = smoothed(crossings, index);
    const freedom = ramp(-0.1, 0.4, along);
    return {
      along,
      centre: add(centre, sideways(expected, index), fit.offset * freedom),
      radius: radius * mix(1, fit.thickness, mix(0.6, 1, freedom)),
    };
  });
  const rounded = stations.map((station, index) => {
    const [before, after] = [stations[index - 1], stations[index + 1]];
    return before && after
      ? { ...station, centre: between(station.centre, between(before.centre, after.centre, 0.5), 0.45) }
      : station;
  });
  return { stations: rounded, bare: crossings.map(({ bare }) => bare) };
}

/** How far inside a fitted arm a point is, how far along it, and how bare the arm is there. */
export function withinArm(
  { stations, bare }: FittedArm,
  x: number,
  y: number,
): { depth: number; along: number; bare: number } {
  let depth = -Infinity;
  let nearest = 1;
  for (let index = 1; index < stations.length; index++) {
    const from = stations[index - 1];
    const to = stations[index];
    const inside = (from.radius + to.radius) / 2 - distanceToSegment(x, y, from.centre, to.centre);
    if (inside > depth) {
      depth = inside;
      nearest = index;
    }
  }
  // A shoulder is as bare as the first part of the arm that could be judged.
  return {
    depth,
    along: stations[nearest].along,
    bare: Math.min(bare[Math.max(nearest - 1, 3)], bare[Math.max(nearest, 3)]),
  };
}
