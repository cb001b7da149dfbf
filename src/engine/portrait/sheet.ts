import type { Stroke } from '../../domain/fit.ts';
import { LEVEL } from '../body/shape.ts';
import { clamp } from '../math/scalar.ts';
import type { Vec2 } from '../math/vector.ts';
import { createPen, type Pixels, readPixels } from '../raster/pixels.ts';
import { type Plane, planeOf, type Size, sample } from '../raster/plane.ts';
import { middleOf } from '../vision/person.ts';
import type { Pose } from '../vision/pose.ts';
import type { Mask } from '../vision/region.ts';
import type { Area } from './portrait.ts';

/** Ties the photo to the scene. */
export class Placement {
  constructor(
    /** The scene's origin, in the photo's pixels. */
    private readonly origin: Vec2,
    /** Photo pixels to a scene unit. */
    readonly unit: number,
  ) {}

  readonly toScene = ([x, y]: Vec2): Vec2 => [
    (x - this.origin[0]) / this.unit,
    (this.origin[1] - y) / this.unit,
  ];

  readonly toPhoto = ([x, y]: Vec2): Vec2 => [this.origin[0] + x * this.unit, this.origin[1] - y * this.unit];
}

/** The floor under her hips is the origin, and her shoulders are at their level. `floor` is a row she has chosen. */
export function placementOf(pose: Pose, floor?: number): Placement {
  const { left, right } = pose;
  const [, shoulders] = middleOf(pose, 'shoulder');
  const found = (Math.max(left.heel.at[1], right.heel.at[1]) + Math.max(left.toe.at[1], right.toe.at[1])) / 2;
  const drop = clamp((floor ?? found) - shoulders, (found - shoulders) * 0.6, (found - shoulders) * 1.6);
  return new Placement([middleOf(pose, 'hip')[0], shoulders + drop], drop / LEVEL.shoulder);
}

export function areaBetween([left, bottom]: Vec2, [right, top]: Vec2): Area {
  return { left, bottom, width: right - left, height: top - bottom };
}

/** A grid of pixels over part of the scene, on which masks are worked out. */
export class Sheet implements Size {
  readonly width: number;
  readonly height: number;

  constructor(
    readonly area: Area,
    /** Pixels to a scene unit. */
    readonly density: number,
    private readonly placement: Placement,
  ) {
    this.width = Math.round(area.width * density);
    this.height = Math.round(area.height * density);
  }

  /** A distance in scene units as whole pixels. */
  pixels(distance: number): number {
    return Math.max(Math.round(distance * this.density), 1);
  }

  /** Visits each pixel, with its index and its place in the scene. */
  each(visit: (index: number, x: number, y: number) => void): void {
    const { left, bottom, width, height } = this.area;
    const [stepX, stepY] = [width / this.width, height / this.height];
    for (let row = 0, index = 0; row < this.height; row++) {
      const y = bottom + height - (row + 0.5) * stepY;
      for (let column = 0; column < this.width; column++) visit(index++, left + (column + 0.5) * stepX, y);
    }
  }

  paint(valueAt: (index: number, x: number, y: number) => number): Plane {
    const plane = planeOf(this);
    const { values } = plane;
    this.each((index, x, y) => {
      values[index] = valueAt(index, x, y);
    });
    return plane;
  }

  holds(x: number, y: number): boolean {
    const { left, bottom, width, height } = this.area;
    return x >= left && x <= left + width && y >= bottom && y <= bottom + height;
  }

  read(plane: Plane, x: number, y: number): number {
    const { left, bottom, width, height } = this.area;
    return sample(
      plane,
      ((x - left) / width) * this.width - 0.5,
      ((bottom + height - y) / height) * this.height - 0.5,
    );
  }

  /** A model's mask on this sheet; `otherwise` fills in where the model didn't look. */
  trace(mask: Mask, otherwise?: Plane): Plane {
    const [originX, originY] = this.placement.toPhoto([0, 0]);
    const { unit } = this.placement;
    return this.paint((index, x, y) => {
      const value = mask(originX + x * unit, originY - y * unit);
      return Number.isNaN(value) ? (otherwise?.values[index] ?? 0) : value;
    });
  }

  /** Her brush strokes on this sheet. */
  brush(strokes: readonly Stroke[], photo: Size): Plane {
    if (strokes.length === 0) return planeOf(this);
    const pen = createPen(this.width, this.height);
    const [left, top] = this.placement.toPhoto([this.area.left, this.area.bottom + this.area.height]);
    const scale = this.density / this.placement.unit;
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
    for (const { radius, points } of strokes) {
      pen.lineWidth = radius * photo.height * 2;
      pen.beginPath();
      // A line of no length is not drawn, so a dab begins a hair away.
      pen.moveTo(points[0].x * photo.width + 0.01, points[0].y * photo.height);
      for (const { x, y } of points) pen.lineTo(x * photo.width, y * photo.height);
      pen.stroke();
    }
    const { data } = readPixels(pen);
    return planeOf(this, (index) => data[index * 4 + 3] / 255);
  }

  boundsOf(mask: Plane): Area {
    let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
    this.each((index, x, y) => {
      if (mask.values[index] > 0.5)
        [left, right, bottom, top] = [
          Math.min(left, x),
          Math.max(right, x),
          Math.min(bottom, y),
          Math.max(top, y),
        ];
    });
    return areaBetween([left, bottom], [right, top]);
  }

  crop(photo: ImageBitmap): Pixels {
    const { left, bottom, width, height } = this.area;
    const [x, y] = this.placement.toPhoto([left, bottom + height]);
    const pen = createPen(this.width, this.height);
    pen.drawImage(
      photo,
      x,
      y,
      width * this.placement.unit,
      height * this.placement.unit,
      0,
      0,
      this.width,
      this.height,
    );
    return readPixels(pen);
  }
}
