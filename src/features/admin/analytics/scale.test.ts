import { expect, test } from 'vitest';
import { ticksFor } from './scale.ts';

test.each([
  [
    [0, 0],
    [0, 1],
  ],
  [[3], [0, 1, 2, 3]],
  [[17], [0, 5, 10, 15, 20]],
  [
    [-1900, 3900],
    [-2000, 0, 2000, 4000],
  ],
  [[-7], [-8, -6, -4, -2, 0]],
])('the axis for %j is %j', (values, ticks) => expect(ticksFor(values)).toEqual(ticks));
