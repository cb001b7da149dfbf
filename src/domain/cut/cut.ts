import type { Gown } from '../gown/gown.ts';
import { type Bodice, bodiceOf } from './bodice.ts';
import { type Body, bodyOf } from './body.ts';
import { outerSkirtOf } from './outer-skirt.ts';
import type { Size } from './size.ts';
import { type Skirt, skirtOf } from './skirt.ts';

/** A gown at her size. The estimate, the drawings and the tech pack all take their figures from it. */
export interface Cut {
  gown: Gown;
  body: Body;
  bodice: Bodice;
  skirt: Skirt;
  overskirt: Skirt | undefined;
}

export function cutOf(gown: Gown, size: Size): Cut {
  const body = bodyOf(size);
  const skirt = skirtOf(gown, body);
  return {
    gown,
    body,
    bodice: bodiceOf(gown, body, skirt),
    skirt,
    overskirt: gown.skirt.overskirt ? skirtOf(outerSkirtOf(gown), body) : undefined,
  };
}
