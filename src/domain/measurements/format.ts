import { CM_PER_INCH, type LengthUnit } from '../measurement.ts';
import type { MeasurementName, Range } from './list.ts';

const EIGHTHS = ['', '⅛', '¼', '⅜', '½', '⅝', '¾', '⅞'];

const toEighths = (cm: number): number => Math.round((cm / CM_PER_INCH) * 8);

function writeEighths(eighths: number): string {
  const [whole, fraction] = [Math.floor(eighths / 8), EIGHTHS[eighths % 8]];
  return whole === 0 && fraction ? fraction : `${whole}${fraction}`;
}

/** To a millimetre: "86.5 cm". */
export function formatCm(cm: number): string {
  return `${Math.round(cm * 10) / 10} cm`;
}

/** To an eighth, as a tape is marked: "34⅛ in". */
export function formatInches(cm: number): string {
  return `${writeEighths(toEighths(cm))} in`;
}

/** `readLength` reads all that this writes. In inches, a height is "5 ft 6½ in". */
export function formatMeasurement(name: MeasurementName, cm: number, unit: LengthUnit): string {
  if (unit === 'cm') return formatCm(cm);
  if (name !== 'height') return formatInches(cm);
  const eighths = toEighths(cm);
  return `${Math.floor(eighths / 96)} ft ${writeEighths(eighths % 96)} in`;
}

/** Outward to whole units, since an estimate is no finer: "88–97 cm". */
export function formatRange({ min, max }: Range, unit: LengthUnit): string {
  const step = unit === 'cm' ? 1 : CM_PER_INCH;
  return `${Math.floor(min / step)}–${Math.ceil(max / step)} ${unit}`;
}
