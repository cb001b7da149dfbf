import { expect, it } from 'vitest';
import { defaultGown } from '../../domain/gown/default-gown.ts';
import { gownFacts } from './gown-facts.ts';

it('lists what the gown has, and gives no row to what it lacks', () => {
  const facts = Object.fromEntries(
    gownFacts({
      ...defaultGown('wedding'),
      fabrics: { bodice: 'lace', skirt: 'tulle' },
      trainCm: 100,
      veilCm: 0,
      trims: [],
      gloves: 'opera',
      headscarf: true,
    }),
  );
  expect(facts).toMatchObject({
    Fabric: 'Lace bodice, tulle skirt',
    Train: 'Chapel, 100 cm',
    'Worn with': 'Opera-length gloves, headscarf',
  });
  for (const label of ['Veil', 'Trims', 'Lining']) expect(facts).not.toHaveProperty(label);
});
