import { clamp, steps, TAU } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import { type Mesh, vectorAt } from '../mesh/mesh.ts';
import type { Area } from '../portrait/portrait.ts';
import type { Size } from '../raster/plane.ts';
import type { PictureSize } from '../types.ts';

export const PICTURE_SIZES: Record<PictureSize, Size> = {
  full: { width: 1024, height: 1536 },
  preview: { width: 512, height: 768 },
  hd: { width: 1366, height: 2048 },
  ultra: { width: 2730, height: 4096 },
};

/** A level camera with a shifted lens: verticals stay upright, and the plane through her maps straight to the picture. */
export interface Viewpoint {
  eye: Vec3;
  /** How far she is turned from facing the camera, in radians. */
  turn: number;
  /** One of a series all round her, which share a frame. */
  isTurning?: boolean;
}

export const PHOTO_VIEWPOINT: Viewpoint = { eye: [0, 1.1, 4.8], turn: 0 };
export const FIGURE_VIEWPOINT: Viewpoint = { eye: [0, 1.3, 5.4], turn: 0 };

/** Raised to look down on the train; a longer one is seen from further off. */
export function backViewpoint(train: number): Viewpoint {
  return {
    eye: [0, 1.55 + Math.sqrt(train) * 0.5, 5.6 + train * 1.5],
    turn: Math.PI + 0.2 / (1 + Math.max(train - 1, 0) * 0.5),
  };
}

export function turningViewpoint(train: number, share: number): Viewpoint {
  return { eye: [0, 1.35 + Math.sqrt(train) * 0.4, 5.6 + train * 1.5], turn: share * TAU };
}

const ASPECT = 2 / 3;

function boundsOf(meshes: readonly Mesh[], { eye, turn }: Viewpoint, held: Area): Area {
  const [sine, cosine] = [Math.sin(turn), Math.cos(turn)];
  let [left, right, bottom] = [held.left, held.left + held.width, -0.04];
  for (const { position } of meshes) {
    for (let vertex = 0; vertex < position.length / 3; vertex += 3) {
      const [x, y, z] = vectorAt(position, vertex);
      const nearness = eye[2] / (eye[2] - (z * cosine - x * sine));
      const across = (x * cosine + z * sine) * nearness;
      left = Math.min(left, across);
      right = Math.max(right, across);
      bottom = Math.min(bottom, eye[1] + (y - eye[1]) * nearness);
    }
  }
  return { left, bottom, width: right - left, height: held.bottom + held.height - bottom };
}

/** The bounds of a whole turn, centred on her. */
function sweptBounds(meshes: readonly Mesh[], viewpoint: Viewpoint, held: Area): Area {
  const all = steps(0, TAU, 8).map((turn) => boundsOf(meshes, { ...viewpoint, turn }, held));
  const bottom = Math.min(...all.map((bounds) => bounds.bottom));
  // The end of a long train may leave the frame as it passes: to hold it would make her tiny.
  const halves = all.map(({ left, width }) => Math.max(-left, left + width));
  const half = Math.min(Math.max(...halves), Math.max(halves[0], 0.8));
  return { left: -half, bottom, width: half * 2, height: held.bottom + held.height - bottom };
}

/** Where a span starts so that it holds `inner` and, as far as that allows, stays within `outer`. */
function slide(
  ideal: number,
  length: number,
  inner: readonly [number, number],
  outer: readonly [number, number],
): number {
  const spare = outer[1] - outer[0] - length;
  const within =
    spare >= 0 ? clamp(ideal, outer[0], outer[0] + spare) : clamp(ideal, outer[0] + spare, outer[0]);
  return clamp(within, inner[1] - length, inner[0]);
}

/** The part of the scene to show: the meshes and the `held` area, and no more past the photo's edge than that takes. */
export function frameRound(meshes: readonly Mesh[], viewpoint: Viewpoint, held: Area, photo?: Area): Area {
  const subject = (viewpoint.isTurning ? sweptBounds : boundsOf)(meshes, viewpoint, held);
  const fitting = (margin: number): number =>
    Math.max(subject.height + margin * 2.6, (subject.width + margin * 1.4) / ASPECT);
  const roomy = fitting(0.115);
  const height = photo ? clamp(Math.min(photo.height, photo.width / ASPECT), fitting(0.035), roomy) : roomy;
  const width = height * ASPECT;
  const left = subject.left - (width - subject.width) / 2;
  const bottom = subject.bottom - (height - subject.height) * 0.42;
  if (!photo) return { left, bottom, width, height };
  return {
    left: slide(
      left,
      width,
      [subject.left - 0.02, subject.left + subject.width + 0.02],
      [photo.left, photo.left + photo.width],
    ),
    bottom: slide(
      bottom,
      height,
      [subject.bottom - 0.035, subject.bottom + subject.height + 0.04],
      [photo.bottom, photo.bottom + photo.height],
    ),
    width,
    height,
  };
}
