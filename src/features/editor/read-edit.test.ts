import { expect, it } from 'vitest';
import { defaultGown } from '../../domain/gown/default-gown.ts';
import { readBackgroundEdit, readDressEdit } from './read-edit.ts';

const garden = { kind: 'scene', scene: 'garden' };
const now = { gown: defaultGown('wedding'), suggested: [], backdrop: garden };
const onPhoto = { wearer: { kind: 'photo' } };
const onFigure = { wearer: { kind: 'figure' } };

it('changes the dress and leaves her where she stands', () => {
  expect(readDressEdit(now, 'make it navy').alteration).toMatchObject({
    gown: { colour: { name: 'navy' } },
    backdrop: garden,
  });
});

it('says why words change nothing', () => {
  expect(readDressEdit(now, 'more zorblax')).toEqual({ whyNot: "We couldn't use “zorblax”." });
  expect(readDressEdit(now, 'ivory').whyNot).toMatch(/that way already/);
  expect(readBackgroundEdit(onPhoto, now, 'zorblax').whyNot).toMatch(/no place/);
  expect(readBackgroundEdit(onPhoto, now, 'a garden').whyNot).toBe('“Garden” is the background already.');
});

it('changes the background alone, and keeps the note that a scene is only the nearest', () => {
  expect(readBackgroundEdit(onPhoto, now, 'in a chapel').alteration).toMatchObject({
    gown: now.gown,
    prompt: 'Background: in a chapel',
    backdrop: { scene: 'chapel' },
    adjustments: [],
  });
  expect(readBackgroundEdit(onPhoto, now, 'on a submarine').alteration.adjustments[0]).toMatch(/nearest/);
});

it('does not charge for a background that she was given without asking', () => {
  const unchosen = { ...now, backdrop: undefined };
  const unrepaired = { ...onPhoto, photoNotes: { canRepairRoom: false } };
  expect(readBackgroundEdit(onFigure, unchosen, 'the studio')).toHaveProperty('whyNot');
  expect(readBackgroundEdit(unrepaired, unchosen, 'the studio')).toHaveProperty('whyNot');
  expect(readBackgroundEdit(onPhoto, unchosen, 'the studio')).toHaveProperty('alteration');
});
