import { type Plane, type Planes3, planeOf, product, sample, sharpened } from './plane.ts';

/** Averages along rows and writes the result transposed, so that two calls blur both ways. */
function boxRows(
  source: Float32Array,
  target: Float32Array,
  width: number,
  height: number,
  radius: number,
): void {
  const share = 1 / (2 * radius + 1);
  for (let y = 0; y < height; y++) {
    const start = y * width;
    const last = start + width - 1;
    let sum = source[start] * (radius + 1);
    for (let x = 1; x <= radius; x++) sum += source[Math.min(start + x, last)];
    for (let x = 0; x < width; x++) {
      target[x * height + y] = sum * share;
      sum += source[Math.min(start + x + radius + 1, last)] - source[Math.max(start + x - radius, start)];
    }
  }
}

/**
 * Runs a filter on just the rows that a mask touches, and `margin` more: a head or a hand fills little of its sheet.
 * `rows` cuts any other plane to the same band.
 */
function inBand(mask: Plane, margin: number, filter: (rows: (plane: Plane) => Plane) => Plane): Plane {
  const { width, height, values } = mask;
  let [first, last] = [0, values.length - 1];
  while (first <= last && values[first] === 0) first++;
  while (last > first && values[last] === 0) last--;
  if (first > last) return planeOf(mask);
  const top = Math.max(Math.floor(first / width) - margin, 0);
  const bottom = Math.min(Math.floor(last / width) + margin + 1, height);
  const band = filter((plane) => ({
    width,
    height: bottom - top,
    values: plane.values.subarray(top * width, bottom * width),
  }));
  if (band.height === height) return band;
  const whole = planeOf(mask);
  whole.values.set(band.values, top * width);
  return whole;
}

/** One pass is a box; two are close enough to a Gaussian. */
export function blur(plane: Plane, radius: number, passes = 2): Plane {
  const reach = Math.round(radius);
  return inBand(plane, reach * passes + 1, (rows) => {
    const { width, height, values: source } = rows(plane);
    const [values, transposed] = [new Float32Array(source.length), new Float32Array(source.length)];
    for (let pass = 0; pass < passes; pass++) {
      boxRows(pass === 0 ? source : values, transposed, width, height, reach);
      boxRows(transposed, values, height, width, reach);
    }
    return { width, height, values };
  });
}

export function grow(mask: Plane, radius: number): Plane {
  return sharpened(blur(mask, radius), 0.02, 0.2);
}

export function shrink(mask: Plane, radius: number): Plane {
  return sharpened(blur(mask, radius), 0.8, 0.98);
}

/** Fills where `known` is low from where it is high, more smoothly the further away that is (push-pull). */
export function spread(plane: Plane, known: Plane): Plane {
  const { width, height } = plane;
  if (width === 1 && height === 1) return plane;
  const size = { width: (width + 1) >> 1, height: (height + 1) >> 1 };
  const [sums, weights] = [planeOf(size), planeOf(size)];
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const parent = (y >> 1) * size.width + (x >> 1);
      sums.values[parent] += plane.values[index] * known.values[index];
      weights.values[parent] += known.values[index];
    }
  }
  for (let index = 0; index < sums.values.length; index++) {
    sums.values[index] /= weights.values[index] || 1;
    weights.values[index] = Math.min(weights.values[index], 1);
  }
  const coarse = spread(sums, weights);
  return planeOf(plane, (index, x, y) => {
    const weight = known.values[index];
    return weight >= 1
      ? plane.values[index]
      : plane.values[index] * weight + sample(coarse, x / 2 - 0.25, y / 2 - 0.25) * (1 - weight);
  });
}

function guidedFilter(mask: Plane, picture: readonly Plane[], radius: number, tolerance: number): Plane {
  const box = (plane: Plane): Plane => blur(plane, radius, 1);
  const maskMean = box(mask).values;
  const [total, weight] = [planeOf(mask), planeOf(mask)];
  for (const guide of picture) {
    const mean = box(guide).values;
    const squares = box(product(guide, guide)).values;
    const joint = box(product(guide, mask)).values;
    const [gain, bias] = [planeOf(mask), planeOf(mask)];
    for (let i = 0; i < mean.length; i++) {
      gain.values[i] = (joint[i] - mean[i] * maskMean[i]) / (squares[i] - mean[i] ** 2 + tolerance);
      bias.values[i] = maskMean[i] - gain.values[i] * mean[i];
    }
    const offset = box(bias).values;
    const smoothGain = box(gain).values;
    for (let i = 0; i < mean.length; i++) {
      const telling = Math.abs(joint[i] - mean[i] * maskMean[i]) + 1e-5;
      total.values[i] += (smoothGain[i] * guide.values[i] + offset[i]) * telling;
      weight.values[i] += telling;
    }
  }
  return planeOf(mask, (i) => total.values[i] / weight.values[i]);
}

/** Moves a rough mask's edges onto the picture's (a guided filter on each channel, averaged by how much it tells). */
export function snapToEdges(mask: Plane, picture: Planes3, radius: number, tolerance = 0.002): Plane {
  return inBand(mask, radius * 2 + 1, (rows) =>
    guidedFilter(rows(mask), picture.map(rows), radius, tolerance),
  );
}

/** The parts of a mask that are joined to a seed by more than a thread. */
export function joinedTo(mask: Plane, seeds: Plane, radius: number): Plane {
  const { width } = mask;
  const solid = blur(mask, radius, 1).values;
  const reached = planeOf(mask, (index) => (seeds.values[index] > 0.5 ? 1 : 0));
  const frontier: number[] = [];
  reached.values.forEach((value, index) => {
    if (value) frontier.push(index);
  });
  for (let index = frontier.pop(); index !== undefined; index = frontier.pop()) {
    for (const next of [index - 1, index + 1, index - width, index + width]) {
      if (solid[next] > 0.65 && reached.values[next] === 0) {
        reached.values[next] = 1;
        frontier.push(next);
      }
    }
  }
  return product(mask, grow(reached, radius + 1));
}
