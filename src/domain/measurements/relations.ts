import { isWithin, MEASUREMENTS, type MeasurementName, type MeasurementValues } from './list.ts';

type Relation = [part: MeasurementName, whole: MeasurementName, min: number, max: number];

/** The part over the whole, as nearly every body has it. Wide, since a slip is sought, and not a rare shape. */
const RELATIONS: readonly Relation[] = [
  ['waist', 'hip', 0.52, 1.15],
  ['waist', 'bust', 0.55, 1.2],
  ['bust', 'hip', 0.65, 1.4],
  ['underbust', 'bust', 0.6, 0.99],
  ['upperBust', 'bust', 0.72, 1.08],
  ['highHip', 'hip', 0.72, 1.12],
  ['waist', 'highHip', 0.62, 1.08],
  ['hollowToFloor', 'height', 0.78, 0.86],
  ['hollowToHem', 'hollowToFloor', 0.5, 1.14],
  ['waistToFloor', 'height', 0.56, 0.7],
  ['waistToKnee', 'waistToFloor', 0.48, 0.68],
  ['waistToHip', 'waistToKnee', 0.22, 0.55],
  ['napeToWaist', 'height', 0.2, 0.3],
  ['shoulderToApex', 'frontWaistLength', 0.42, 0.85],
  ['acrossFront', 'shoulderWidth', 0.65, 1.1],
  ['acrossBack', 'shoulderWidth', 0.7, 1.15],
  ['thighsTogether', 'hip', 0.72, 1.15],
  ['kneesTogether', 'thighsTogether', 0.55, 1],
  ['armLength', 'height', 0.29, 0.41],
  ['elbow', 'upperArm', 0.55, 1.15],
  ['wrist', 'elbow', 0.42, 0.85],
  ['inseam', 'height', 0.4, 0.54],
];

/** The measurements that this one is at odds with. */
export function atOddsWith(name: MeasurementName, values: MeasurementValues): MeasurementName[] {
  return RELATIONS.flatMap(([part, whole, min, max]) => {
    const [over, under] = [values[part], values[whole]];
    if (!over || !under || isWithin(over / under, { min, max })) return [];
    if (name === part) return whole;
    return name === whole ? part : [];
  });
}

export function isOrdinary(name: MeasurementName, values: MeasurementValues): boolean {
  const cm = values[name];
  return cm !== undefined && isWithin(cm, MEASUREMENTS[name].usual) && atOddsWith(name, values).length === 0;
}
