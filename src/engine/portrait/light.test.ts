import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SKIN_TONES } from '../../domain/figure.ts';
import { brightness, hexToRgb, toLinear } from '../math/colour.ts';
import { towardsSkinHue, withoutCast } from './light.ts';

const lightness = (colour) => brightness(toLinear(colour));
const tones = SKIN_TONES.map(({ hex }) => hexToRgb(hex));

it('never lightens her skin when it takes out a colour cast', () => {
  const channel = fc.double({ min: 0.82, max: 1, noNaN: true });
  fc.assert(
    fc.property(fc.constantFrom(...tones), fc.tuple(channel, channel, channel), (tone, cast) => {
      const seen = tone.map((value, index) => value * cast[index]);
      const { skin } = withoutCast(
        { skin: seen, hair: { darkest: seen, lightest: seen } },
        { cast, level: 0.5 },
      );
      expect(lightness(skin) / lightness(seen)).toBeCloseTo(1, 2);
    }),
    { seed: 3 },
  );
});

it('leaves every natural tone as it is', () => {
  for (const tone of tones) {
    towardsSkinHue(tone, 1).forEach((value, index) => {
      expect(Math.abs(value - tone[index])).toBeLessThan(0.01);
    });
  }
});

it('brings brown skin back from a pink sky', () => {
  const [, green, blue] = towardsSkinHue(hexToRgb('#B56F72'), 1);
  expect(green - blue).toBeGreaterThan(0.06);
});
