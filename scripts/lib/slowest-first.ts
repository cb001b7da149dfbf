import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Vitest starts with the longest files, and this short one takes as long as all the others together. */
const SLOWEST = 'convergence.test.ts';

export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => Number(!moduleId.endsWith(SLOWEST));
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}
