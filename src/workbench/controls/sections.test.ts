import { expect, it } from 'vitest';
import { DETAILS } from '../../domain/gown/details.ts';
import { SECTIONS } from './sections.ts';

it('gives every detail of a gown one place in the panel', () => {
  expect(Object.values(SECTIONS).flat().sort()).toEqual(DETAILS.toSorted());
});
