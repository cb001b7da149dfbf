export interface Range {
  min: number;
  max: number;
}

export interface MeasurementRules {
  label: string;
  /** Centimetres. Outside this she is asked to check, and then believed. */
  usual: Range;
  /** Centimetres. Outside this it is refused. */
  limits: Range;
  /** How far the finished gown may be from it, either way. */
  toleranceCm: number;
}

type Span = [min: number, max: number];

function rules(label: string, usual: Span, limits: Span, toleranceCm: number): MeasurementRules {
  return {
    label,
    usual: { min: usual[0], max: usual[1] },
    limits: { min: limits[0], max: limits[1] },
    toleranceCm,
  };
}

/** The atelier's list, in the order in which it is taken. */
export const MEASUREMENTS = {
  height: rules('Height', [140, 198], [100, 230], 1),
  bust: rules('Bust', [70, 160], [45, 220], 1),
  waist: rules('Waist', [53, 150], [40, 220], 1),
  hip: rules('Hip', [75, 170], [45, 240], 1),
  hollowToFloor: rules('Hollow to floor', [112, 168], [75, 195], 1),
  heelHeight: rules('Heel height', [0, 13], [0, 25], 0.5),
  upperBust: rules('Upper bust', [68, 145], [45, 200], 1),
  underbust: rules('Underbust', [58, 140], [40, 200], 0.5),
  shoulderToApex: rules('Shoulder to apex', [20, 40], [12, 55], 0.5),
  apexToApex: rules('Apex to apex', [13, 29], [8, 40], 0.5),
  frontWaistLength: rules('Front waist length', [34, 58], [22, 75], 0.5),
  napeToWaist: rules('Nape to waist', [32, 50], [22, 65], 0.5),
  shoulderWidth: rules('Shoulder width', [31, 52], [22, 65], 0.5),
  acrossFront: rules('Across front', [26, 48], [18, 65], 0.5),
  acrossBack: rules('Across back', [27, 52], [18, 68], 0.5),
  neck: rules('Neck', [29, 52], [22, 70], 0.5),
  highHip: rules('High hip', [66, 165], [45, 230], 1),
  waistToHip: rules('Waist to hip', [14, 30], [8, 42], 0.5),
  waistToKnee: rules('Waist to knee', [46, 72], [28, 88], 1),
  waistToFloor: rules('Waist to floor', [85, 128], [55, 150], 1),
  hollowToHem: rules('Hollow to hem', [68, 180], [45, 215], 1),
  thighsTogether: rules('Thighs together', [68, 160], [45, 230], 1),
  kneesTogether: rules('Knees together', [52, 115], [35, 170], 1),
  armhole: rules('Armhole', [32, 66], [22, 90], 0.5),
  upperArm: rules('Upper arm', [20, 54], [14, 80], 0.5),
  elbow: rules('Elbow', [19, 40], [13, 60], 0.5),
  wrist: rules('Wrist', [12.5, 22], [9, 32], 0.5),
  armLength: rules('Arm length', [48, 70], [30, 85], 1),
  inseam: rules('Inseam', [62, 95], [35, 115], 1),
  rise: rules('Rise', [21, 38], [14, 50], 0.5),
} as const satisfies Record<string, MeasurementRules>;

export type MeasurementName = keyof typeof MEASUREMENTS;

export const MEASUREMENT_NAMES = Object.keys(MEASUREMENTS) as MeasurementName[];

/** Centimetres, by name. */
export type MeasurementValues = Partial<Record<MeasurementName, number>>;

export const WEIGHT_KG = { usual: { min: 38, max: 160 }, limits: { min: 25, max: 300 } } as const;

export function isMeasurementName(name: string): name is MeasurementName {
  return Object.hasOwn(MEASUREMENTS, name);
}

export function isWithin(value: number, { min, max }: Range): boolean {
  return value >= min && value <= max;
}
