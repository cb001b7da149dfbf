import type { Scene } from '../../../../src/domain/backdrop.ts';
import type { Figure } from '../../../../src/domain/figure.ts';
import type { Gown } from '../../../../src/domain/gown/gown.ts';
import type { View } from '../../../../src/domain/picture.ts';

export type Action = 'edit' | 'back-from-front' | 'front-from-back' | 'background' | 'edit-with-inspiration';

/** All that is known about one picture to be finished. Pictures are JPEG, PNG or WebP of any size. */
export interface Brief {
  action: Action;
  view: View;
  gown: Gown;
  /** The engine's drawing of this view. */
  guide: Buffer;
  wearer: { kind: 'photo'; photo: Buffer; back?: Buffer } | { kind: 'figure'; figure: Figure };
  /** A finished picture to agree with: the other view, or this view before a change. */
  finished?: { view: View; picture: Buffer };
  inspiration?: { intent: 'exact' | 'blend'; photos: Buffer[] };
  /** The picture that the gown's `pattern` names. */
  swatch?: Buffer;
  /** The scene in the guide, if it is one of ours. */
  scene?: Scene;
  /** Her own words about the gown that the engine could not use, oldest first. */
  wishes?: string[];
  /** Her own words for a place that the engine could not draw. */
  sceneWish?: string;
}
