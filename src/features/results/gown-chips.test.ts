import { expect, it } from 'vitest';
import { DETAILS } from '../../domain/gown/details.ts';
import { readGown } from '../../language/read-gown.ts';
import { gownChips } from './gown-chips.ts';

function chipsFor(text) {
  const { gown, asked } = readGown(text, { category: 'wedding' });
  const chips = gownChips({ gown, suggested: DETAILS.filter((detail) => !asked.includes(detail)) });
  const texts = (ours) => chips.filter((chip) => chip.ours === ours).map((chip) => chip.text);
  return { hers: texts(false), ours: texts(true) };
}

it('tells what she asked for from what we chose, and is silent on what the gown lacks', () => {
  expect(chipsFor('lace over champagne, puff sleeves, 1 m train, opera gloves')).toEqual({
    hers: ['Champagne lining', 'Lace', 'Puff sleeves', 'Chapel train, 100 cm', 'Opera gloves'],
    ours: [
      'A-line',
      'Ivory',
      'Square neckline',
      'Short sleeves',
      'Sheer sleeves',
      'Floor-length',
      'Scoop back',
      'Covered buttons',
    ],
  });
});

it('shows that a refusal was understood', () => {
  expect(chipsFor('no train, no veil, no pockets').hers).toEqual(['No train', 'No pockets', 'No veil']);
});
