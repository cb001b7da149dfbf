import type { Gown } from '../gown/gown.ts';
import type { MeasurementValues } from '../measurements/list.ts';

/** All that a maker is told. It has no place for a price or an address. */
export interface TechPack {
  brand: string;
  orderNumber: string;
  versionId: string;
  /** Her own name for the design. */
  title?: string | undefined;
  wearerName: string;
  /** YYYY-MM-DD. With it fixed, the same pack gives the same bytes. */
  issuedOn: string;
  /** Until she has approved it, each page says not to cut. */
  approvedOn: string | null;
  gown: Gown;
  measurements: MeasurementValues;
  /** Null until tape measurements are confirmed. */
  confirmed: { by: string; on: string; measuredBy?: string | undefined } | null;
  /** Her own words, each under a heading such as 'Design brief'. */
  notes: { heading: string; text: string }[];
  unknownWords: string[];
  /** JPEG, PNG or WebP. `pattern` is the swatch that the Gown names. */
  pictures: Partial<Record<'front' | 'side' | 'back' | 'pattern', Uint8Array | undefined>>;
}
