import { expect, it } from 'vitest';
import { FIGURE_HEIGHT_CM } from '../../domain/figure.ts';
import { feetAndInches, fromInches, toInches } from './height.ts';

it('rounds to the inch before splitting off the feet', () => {
  expect(feetAndInches(168)).toBe('5 ft 6 in');
  expect(feetAndInches(182)).toBe('6 ft 0 in');
});

it('keeps every inch she can choose, within the range a figure allows', () => {
  for (let inches = toInches(FIGURE_HEIGHT_CM.min); inches <= toInches(FIGURE_HEIGHT_CM.max); inches++) {
    const cm = fromInches(inches);
    expect(toInches(cm)).toBe(inches);
    expect(cm).toBeGreaterThanOrEqual(FIGURE_HEIGHT_CM.min);
    expect(cm).toBeLessThanOrEqual(FIGURE_HEIGHT_CM.max);
  }
});
