import type { Pixels } from '../raster/pixels.ts';
import type { Plane } from '../raster/plane.ts';
import type { Pose } from '../vision/pose.ts';

/** Whoever wears the dress, in the photo's pixels. */
export interface Model {
  pose: Pose;
  /** Without one she is seen from behind, or is a dress form that the pose model took for a person. */
  hasFace: boolean;
  mask: Plane;
  /** The skirt runs out of the square that the pose model looked at. */
  isCutOff: boolean;
}

/** All that the models make of a photo. Everything after this is plain arithmetic. */
export interface Sighting {
  pixels: Pixels;
  models: Model[];
  /** The background-removal model's mask, where it has been run. */
  cutout: Plane | null;
}
