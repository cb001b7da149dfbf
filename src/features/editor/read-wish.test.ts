import { expect, it } from 'vitest';
import { addVersion, currentVersion, startDesign } from '../../domain/documents/design.ts';
import { DEFAULT_FIGURE } from '../../domain/figure.ts';
import { defaultGown } from '../../domain/gown/default-gown.ts';
import { wishesOf } from '../../domain/photoreal/wishes.ts';
import { readBackgroundWish, readDressWish } from './read-edit.ts';

const undrawn = { front: null, back: null };
const first = startDesign({
  gown: defaultGown('wedding'),
  prompt: '',
  unknownWords: [],
  method: 'prompt',
  wearer: { kind: 'figure', figure: DEFAULT_FIGURE },
  ...undrawn,
});
const now = currentVersion(first);
const after = (design, alteration) => ({ ...design, ...addVersion(design, { ...alteration, ...undrawn }) });
const sent = (design) => wishesOf(design, currentVersion(design));

it('leaves to the provider what the engine cannot draw, with the gown as it was', () => {
  const wish = readDressWish(now, 'add butterfly wings');
  expect(wish.gown).toEqual(now.gown);
  expect(sent(after(first, wish)).wishes).toEqual(['add butterfly wings']);
});

it.each(['make me thinner', 'lighten my skin', 'make my nose smaller', 'thanks', 'ivory'])(
  'makes no wish of "%s"',
  (words) => expect(readDressWish(now, words)).toBeUndefined(),
);

it('sends a place that we lack, until she asks for the scene that stood in for it', () => {
  const wished = after(first, readBackgroundWish(first, now, 'a vineyard'));
  expect(currentVersion(wished).backdrop).toEqual({ kind: 'scene', scene: 'garden' });
  expect(sent(wished).sceneWish).toBe('a vineyard');

  const plain = after(wished, readBackgroundWish(wished, currentVersion(wished), 'a garden'));
  expect(sent(plain).sceneWish).toBeUndefined();
  expect(readBackgroundWish(plain, currentVersion(plain), 'a garden')).toBeUndefined();
});
