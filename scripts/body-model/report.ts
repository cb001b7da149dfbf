import {
  type BodyModel,
  ESTIMATED,
  type Evidence,
  estimate,
  PHOTO_ERROR,
  TOLD_ERROR,
} from '../../src/domain/measurements/estimate.ts';
import { isWithin } from '../../src/domain/measurements/list.ts';
import { mean, type Woman } from './survey.ts';

interface Case {
  height?: boolean;
  weight?: boolean;
  photo?: keyof typeof PHOTO_ERROR;
}

const CASES: Record<string, Case> = {
  'Height, weight': { height: true, weight: true },
  Photo: { photo: 'fitted' },
  'Photo, height': { photo: 'fitted', height: true },
  'Photo, height, weight': { photo: 'fitted', height: true, weight: true },
  'Loose photo, height': { photo: 'loose', height: true },
  'Loose photo, height, weight': { photo: 'loose', height: true, weight: true },
};

/** Each woman is tried with this many draws of the noise. */
const DRAWS = 10;

/** Seeded, so that the report is the same each time: Lehmer's generator, through Box and Muller's transform. */
function normalNoise(): () => number {
  let state = 2012;
  const uniform = (): number => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

function evidenceOf(woman: Woman, { height, weight, photo }: Case, noise: () => number): Evidence {
  const blur = (value: number, error: number): number => value * Math.exp(error * noise());
  const { each, both } = PHOTO_ERROR[photo ?? 'fitted'];
  const clothes = blur(1, both);
  const [waist, hip] = [blur(woman.waistShare * clothes, each), blur(woman.hipShare * clothes, each)];
  return {
    values: height ? { height: blur(woman.height, TOLD_ERROR.height) } : {},
    weightKg: weight ? blur(woman.weight, TOLD_ERROR.weight) : null,
    outline: photo ? { waist, hip, isLoose: photo === 'loose' } : null,
  };
}

/** A Markdown table of mean absolute error in cm, and of how often the range holds the truth. */
export function report(women: readonly Woman[], model: BodyModel): string {
  const rows = Object.entries(CASES).map(([label, given]) => {
    const noise = normalNoise();
    const trials = women
      .flatMap((woman) => Array<Woman>(DRAWS).fill(woman))
      .map((woman) => ({ woman, guess: estimate(evidenceOf(woman, given, noise), model) }));
    const cells = ESTIMATED.map((name) => {
      const results = trials.flatMap(({ woman, guess }) => {
        const range = guess?.values[name];
        return range ? { error: Math.abs(range.cm - woman[name]), holds: isWithin(woman[name], range) } : [];
      });
      const held = Math.round(mean(results.map(({ holds }) => Number(holds))) * 100);
      return `${mean(results.map(({ error }) => error)).toFixed(1)} (${held}%)`;
    });
    return [label, ...cells];
  });
  const head = ['Given', ...ESTIMATED];
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
