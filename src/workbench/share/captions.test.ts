import { expect, test } from 'vitest';
import { anotherCaption, CAPTIONS, endThatFits } from './captions.ts';

test.each(['a', 'e\u0301', '🇸🇬', '👰🏽‍♀️', '👨‍👩‍👧'])(
  '280 of %s fit, and none is cut in half',
  (character) => {
    const text = character.repeat(281);
    expect(text.slice(0, endThatFits(text, text.length))).toBe(character.repeat(280));
  },
);

test('text pasted into the middle gives way, not what follows it', () => {
  expect(endThatFits(`abcdef${'z'.repeat(277)}`, 6)).toBe(3);
  expect(endThatFits('short', 2)).toBe(2);
});

test('another caption is one of the five, and never the same', () => {
  expect(new Set(CAPTIONS).size).toBe(5);
  for (const caption of CAPTIONS) {
    expect(CAPTIONS.filter((each) => each !== caption)).toContain(anotherCaption(caption));
  }
});
