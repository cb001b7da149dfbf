import fc from 'fast-check';
import { sizeOf } from '../../src/domain/cut/size.ts';
import { MEASUREMENTS } from '../../src/domain/measurements/list.ts';

const within = (range) =>
  Object.fromEntries(
    Object.entries(MEASUREMENTS).map(([name, rules]) => [
      name,
      fc.integer({ min: Math.ceil(rules[range].min), max: rules[range].max }),
    ]),
  );

/** Any measurements that the server accepts, whether or not they could be one person's. */
export const anySize = fc.record(within('limits'), { requiredKeys: [] }).map((values) => sizeOf(values));

/** Someone of any height and dress size. */
export const usualSize = fc
  .record({ heightCm: fc.integer({ min: 145, max: 195 }), usSize: fc.integer({ min: 0, max: 30 }) })
  .map((figure) => sizeOf({}, figure));
