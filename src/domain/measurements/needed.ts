import type { Gown, Neckline, Silhouette } from '../gown/gown.ts';
import { MEASUREMENT_NAMES, type MeasurementName, type MeasurementValues } from './list.ts';

const FOR_EVERY_GOWN: readonly MeasurementName[] = [
  'height',
  'bust',
  'waist',
  'hip',
  'hollowToFloor',
  'heelHeight',
  'upperBust',
  'underbust',
  'shoulderToApex',
  'apexToApex',
  'napeToWaist',
];

const CLOSE_AT_THE_HIP: readonly Silhouette[] = [
  'fit-and-flare',
  'trumpet',
  'mermaid',
  'sheath',
  'column',
  'slip',
];
const CLOSE_AT_THE_THIGH: readonly Silhouette[] = ['trumpet', 'mermaid', 'sheath'];
const CLOSE_AT_THE_KNEE: readonly Silhouette[] = ['mermaid', 'sheath'];
const AT_THE_NECK: readonly Neckline[] = ['jewel', 'high', 'mandarin', 'halter', 'illusion', 'queen-anne'];
const OVER_THE_CHEST: readonly Neckline[] = ['bateau', 'jewel', 'high', 'mandarin', 'illusion', 'queen-anne'];

/** What a cutter needs for this gown, in the list's order. */
export function neededFor(gown: Gown): MeasurementName[] {
  const { silhouette, neckline, sleeves, hem, waist, straps, gloves, cape } = gown;
  const hasSleeves = sleeves.length !== 'none';
  const hasShoulders = hasSleeves || straps === 'wide' || OVER_THE_CHEST.includes(neckline);
  const coversElbow = ['elbow', 'three-quarter', 'long'].includes(sleeves.length);
  const hasLongGloves = gloves === 'elbow' || gloves === 'opera';
  const isCloseAtHip = CLOSE_AT_THE_HIP.includes(silhouette) || waist === 'dropped' || waist === 'basque';
  const isCloseAtKnee = CLOSE_AT_THE_KNEE.includes(silhouette) && hem !== 'mini';
  const alsoNeeds: Partial<Record<MeasurementName, boolean>> = {
    frontWaistLength:
      hasShoulders || straps !== 'none' || neckline === 'halter' || neckline === 'one-shoulder',
    shoulderWidth: hasShoulders || neckline === 'off-shoulder' || cape !== undefined,
    acrossFront: hasShoulders,
    acrossBack: hasShoulders,
    neck: AT_THE_NECK.includes(neckline) || cape !== undefined,
    highHip: isCloseAtHip,
    waistToHip: isCloseAtHip,
    waistToKnee: isCloseAtKnee || silhouette === 'trumpet' || hem !== 'floor' || gown.skirt.slit !== 'none',
    waistToFloor: hem !== 'mini' && hem !== 'knee',
    hollowToHem: hem !== 'floor',
    thighsTogether: CLOSE_AT_THE_THIGH.includes(silhouette),
    kneesTogether: isCloseAtKnee,
    armhole: hasShoulders || neckline === 'one-shoulder',
    upperArm: hasSleeves || neckline === 'off-shoulder' || gloves === 'opera',
    elbow: coversElbow || hasLongGloves,
    wrist: sleeves.length === 'long' || gloves !== undefined,
    armLength: coversElbow || hasLongGloves,
  };
  return MEASUREMENT_NAMES.filter((name) => FOR_EVERY_GOWN.includes(name) || alsoNeeds[name]);
}

/** Nothing is cut until this is empty. */
export function missingFor(gown: Gown, values: MeasurementValues): MeasurementName[] {
  return neededFor(gown).filter((name) => values[name] === undefined);
}
