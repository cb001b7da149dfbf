import type { StoredBackdrop } from '../domain/backdrop.ts';
import { SCENE_DETAILS } from '../domain/scenes.ts';
import { lexicon } from './lexicon/lexicon.ts';
import type { Token } from './reading/tokenise.ts';
import { findPlaces, type PlaceMention, phraseOf, placeTokens } from './scenes/find-places.ts';
import { OTHER_CONDITIONS, type Setting, STRENGTHS } from './scenes/places.ts';

export interface SceneReading {
  backdrop: Exclude<StoredBackdrop, { kind: 'venue' }>;
  /** We have no picture of what she asked for, and this is the closest. */
  isNearest: boolean;
  /** For her: where she now is, and why if it is only the nearest. */
  sentence: string;
}

/** More than anyone says about a background. The rest is not read. */
const MAX_CHARACTERS = 2000;

/** Where she goes when she says only where she doesn't want to be. */
const ELSEWHERE: readonly Setting[] = ['studio', 'garden', 'ballroom', 'beach', 'chapel', 'city-night'];

function exactly(setting: Setting): SceneReading {
  if (setting === 'room')
    return { backdrop: { kind: 'room' }, isNearest: false, sentence: 'Your original background is back.' };
  const sentence = `You are now ${SCENE_DETAILS[setting].whereabouts}.`;
  return { backdrop: { kind: 'scene', scene: setting }, isNearest: false, sentence };
}

function nearestTo(asked: string, setting: Setting): SceneReading {
  const reading = exactly(setting);
  if (setting === 'room') return reading;
  const sentence =
    `We have no scene for “${asked}”, so you are ${SCENE_DETAILS[setting].whereabouts}, the nearest we have. ` +
    'For the real thing, add a photo of it.';
  return { ...reading, isNearest: true, sentence };
}

/** A scene we have beats one we lack, so "the castle's garden" is the garden. Among equals the first wins. */
function strongest(mentions: readonly PlaceMention[]): PlaceMention | undefined {
  const weight = ({ strength, isNearest }: PlaceMention): number =>
    STRENGTHS.indexOf(strength) * 2 + Number(!isNearest);
  return mentions.toSorted((a, b) => weight(b) - weight(a))[0];
}

function otherCondition(setting: Setting, tokens: readonly Token[]): string | undefined {
  const said = ` ${phraseOf(tokens)} `;
  return OTHER_CONDITIONS[setting]?.find((condition) => said.includes(` ${condition} `));
}

/** A word we don't know, where a place would stand: "in Narnia", "on a submarine". */
function unknownPlace(tokens: readonly Token[]): string | undefined {
  const nouns = tokens.filter(({ word }) => !/^(a|an|the|my|our|front|of)$/.test(word));
  return nouns.find(
    ({ word }, index) =>
      /^(in|at|on|inside|under|near|by)$/.test(nouns[index - 1]?.word ?? '') &&
      /^\p{L}{3,30}$/u.test(word) &&
      !/^(background|backdrop)$/.test(word) &&
      !lexicon().words.has(word),
  )?.typed;
}

/** The background that her words ask for, or null if they name no place, colour or mood. */
export function readScene(text: string): SceneReading | null {
  const tokens = placeTokens(text.slice(0, MAX_CHARACTERS));
  const mentions = findPlaces(tokens);
  const wanted = strongest(mentions.filter(({ isRefused }) => !isRefused));
  if (wanted) {
    if (wanted.isNearest) return nearestTo(wanted.typed, wanted.setting);
    const condition = otherCondition(wanted.setting, tokens);
    return condition ? nearestTo(`${wanted.typed}, ${condition}`, wanted.setting) : exactly(wanted.setting);
  }
  if (mentions.length > 0)
    return exactly(ELSEWHERE.find((other) => mentions.every(({ setting }) => setting !== other)) ?? 'room');
  const unknown = unknownPlace(tokens);
  return unknown ? nearestTo(unknown, 'studio') : null;
}
