import type { Choices } from '../../domain/gown/choices.ts';
import type { Colour } from '../../domain/gown/gown.ts';

/** What one photo shows of a dress. A field that the photo doesn't settle is left out. */
export interface Reading {
  choices: Partial<Choices>;
  colour: Colour;
}

/** Why a photo gives no reading. */
export type Obstacle =
  'no-dress' | 'dress-too-close' | 'dress-not-upright' | 'trousers' | 'cutout-unavailable';
