import { LEVEL } from '../body/shape.ts';
import type { Pixels } from '../raster/pixels.ts';
import { type Plane, sample } from '../raster/plane.ts';
import { middleOf, trunkLength } from '../vision/person.ts';
import { readBodice } from './bodice.ts';
import { readColour } from './colour.ts';
import { standOnHanger } from './hanging.ts';
import { isolateDress } from './isolate.ts';
import type { Obstacle, Reading } from './reading.ts';
import { sheetOf } from './sheet.ts';
import type { Model, Sighting } from './sighting.ts';
import { findHem, hasBareLegs, isTrousers, nameHem, readSilhouette } from './skirt.ts';
import { type Stand, standOnPerson } from './stand.ts';
import { isPrinted, measureSurface, readFabrics } from './surface.ts';
import { cutSwatch } from './swatch.ts';
import { tidyCutout } from './tidy-cutout.ts';

interface Found {
  reading: Reading;
  swatch: Pixels | null;
  /** Covered legs below a hem could also be a suit under a jacket. */
  mayBeSuit: boolean;
}

export type Outcome = Found | { obstacle: Obstacle };

/** A skirt that runs out of the photo below this level is taken to reach the floor. */
const SURELY_LONG = 0.42;

function readStand(pixels: Pixels, stand: Stand | Obstacle): Outcome {
  if (typeof stand === 'string') return { obstacle: stand };
  const whole = isolateDress(pixels, stand);
  const hemLevel = findHem(whole);
  if (isTrousers(whole, hemLevel)) return { obstacle: 'trousers' };
  const dress = {
    ...whole,
    sureCloth: sheetOf((_, y, index) => y > hemLevel + 0.03 && whole.sureCloth.values[index] > 0.5),
  };
  const skirt = measureSurface(dress, [hemLevel, LEVEL.waist - 0.1]);
  if (!skirt) return { obstacle: 'no-dress' };
  const bodice = measureSurface(dress, [LEVEL.waist + 0.03, LEVEL.bust]) ?? skirt;

  const isCropped = hemLevel < dress.lowestSeen + 0.025;
  const hem = isCropped ? hemLevel < SURELY_LONG && 'floor' : nameHem(dress, hemLevel);
  const silhouette = readSilhouette(dress, hemLevel);
  const { colour, correction } = readColour(dress);
  return {
    reading: {
      colour,
      choices: {
        ...(hem && { hem }),
        silhouette,
        ...readBodice(dress),
        ...readFabrics(skirt, bodice, silhouette),
      },
    },
    mayBeSuit: Boolean(dress.person?.legsShow) && !hasBareLegs(dress, hemLevel),
    swatch: isPrinted(skirt) ? cutSwatch(pixels, stand.placement, dress, hemLevel, correction) : null,
  };
}

/** Whether the pose model's word is too little to go on. */
export function needsCutout(models: readonly Model[]): boolean {
  return models.length === 0 || !models[0].hasFace || models.some(({ isCutOff }) => isCutOff);
}

/** The pose model can see a body in an empty dress, but the cut-out then has no head where it says. */
function hasHead({ pose }: Model, cutout: Plane): boolean {
  const [x, y] = middleOf(pose, 'eye');
  const isIn = (offset: number): boolean => sample(cutout, x + offset * trunkLength(pose), y) > 0.5;
  return isIn(0) && !(isIn(-0.4) && isIn(0.4));
}

/** Reads the person who is most surely in a dress or, with nobody there, the dress alone. */
export function readDress({ pixels, models, ...sighting }: Sighting): Outcome {
  const cutout = sighting.cutout && tidyCutout(sighting.cutout);
  const people = models.filter((model) => model.hasFace || !cutout || hasHead(model, cutout));
  if (people.length === 0) return readStand(pixels, cutout ? standOnHanger(cutout) : 'cutout-unavailable');
  const outcomes: Outcome[] = [];
  for (const model of people) {
    const others = people.filter((other) => other !== model);
    const outcome = readStand(pixels, standOnPerson(model, others, cutout));
    if ('reading' in outcome && !outcome.mayBeSuit && model.hasFace) return outcome;
    outcomes.push(outcome);
  }
  return outcomes[0];
}
