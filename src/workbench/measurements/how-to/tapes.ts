import type { MeasurementName } from '../../../domain/measurements/list.ts';
import type { Side } from './figure.ts';
import type { Points } from './path.ts';

/** The middle of the picture, and its height. */
export type Frame = readonly [x: number, y: number, height: number];

export interface Tape {
  side: Side;
  frame: Frame;
  /** A girth is given by the two points at which it passes out of sight. */
  lies: 'round' | 'along';
  points: Points;
  /** Where it starts or ends: the ribbon at her waist, a hem, the top of her head. */
  marks: readonly Points[];
}

const WHOLE: Frame = [0, 85, 186];
const CHEST: Frame = [0, 35, 78];
const TORSO: Frame = [0, 63, 76];
const HIPS: Frame = [0, 82, 96];
const LEGS: Frame = [0, 113, 126];
const ARM: Frame = [16, 65, 84];

const RIBBON = '-11.7,62.5 0,63.1 11.7,62.5';
const SIDE_RIBBON = '-6.4,62.5 1,63 8.6,62.5';

function round(side: Side, frame: Frame, points: Points, ...marks: Points[]): Tape {
  return { side, frame, lies: 'round', points, marks };
}

function along(side: Side, frame: Frame, points: Points, ...marks: Points[]): Tape {
  return { side, frame, lies: 'along', points, marks };
}

export const TAPES: Record<MeasurementName, Tape> = {
  height: along('front', WHOLE, '-44,0 -44,170', '-44,0 6,0'),
  bust: round('front', CHEST, '-14.6,46.4 14.6,46.4'),
  waist: round('front', TORSO, '-12,62 12,62'),
  hip: round('front', HIPS, '-18.2,85.5 18.2,85.5'),
  hollowToFloor: along('front', WHOLE, '0,31.6 0,170'),
  heelHeight: along('shoe', [1, 151, 48], '-11.4,159 -11.4,170', '-11.4,159 -7.6,159'),
  upperBust: round('front', CHEST, '-14.8,39.8 14.8,39.8'),
  underbust: round('front', CHEST, '-13.4,54 13.4,54'),
  shoulderToApex: along('front', CHEST, '5.8,28.6 7.2,38 8,48'),
  apexToApex: along('front', CHEST, '-8,48 8,48'),
  frontWaistLength: along('front', CHEST, '5.8,28.6 8,47 7,62.8', RIBBON),
  napeToWaist: along('back', CHEST, '0,27.4 0,63', RIBBON),
  shoulderWidth: along('back', CHEST, '-17.6,33.8 0,31.4 17.6,33.8'),
  acrossFront: along('front', CHEST, '-14.6,38.6 14.6,38.6'),
  acrossBack: along('back', CHEST, '-15,41 15,41'),
  neck: round('front', [0, 24, 56], '-5.7,27.8 5.7,27.8'),
  highHip: round('front', HIPS, '-14.8,72.4 14.8,72.4', RIBBON),
  waistToHip: along('side', [0, 64, 84], '1,63 0.6,85.5', SIDE_RIBBON, '-12.6,85.5 9.3,85.5'),
  waistToKnee: along('side', [0, 84, 116], '1,63 0.4,86 0.4,123', SIDE_RIBBON),
  waistToFloor: along('side', WHOLE, '1,63 0.2,100 -2.2,170', SIDE_RIBBON),
  hollowToHem: along(
    'front',
    WHOLE,
    '0,31.6 0,143',
    '-11.7,62.5 -20,88 -29,140 -29,140 0,143 29,140 29,140 20,88 11.7,62.5',
  ),
  thighsTogether: round('front', LEGS, '-17.5,97 17.5,97'),
  kneesTogether: round('front', LEGS, '-12,122.5 12,122.5'),
  armhole: round('front', [8, 36, 64], '16.8,32.6 14.4,44.6'),
  upperArm: round('front', ARM, '14.8,49.4 21.9,48.2'),
  elbow: round('front', ARM, '17.7,62.8 24.4,61'),
  wrist: round('front', ARM, '25.8,85.8 30.6,84.4'),
  armLength: along('front', ARM, '17.8,33.8 20.4,42 23.8,61 30,84.6'),
  inseam: along('front', LEGS, '1.6,92.4 2.8,125 2.6,170'),
  rise: along('side', [0, 68, 88], '1,63 0.4,92', SIDE_RIBBON, '-15,92 15,92'),
};
