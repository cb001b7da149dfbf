import type { Gown } from '../domain/gown/gown.ts';

const UNDRAWN_TREATMENTS: readonly Gown['skirt']['treatment'][] = ['tiered', 'ruffled', 'ruched'];

/** What the Gown holds that its pictures don't show, so that she can be told. */
export function undrawnDetails(gown: Gown): string[] {
  const details = [
    gown.veilCm > 0 && 'veil',
    gown.neckline === 'cowl' && 'cowl drape',
    gown.closure === 'lace-up' && 'lace-up closure',
    gown.skirt.slit !== 'none' && 'slit',
    gown.skirt.overskirt && 'overskirt',
    UNDRAWN_TREATMENTS.includes(gown.skirt.treatment) && `${gown.skirt.treatment} skirt`,
    ...gown.trims.map(({ kind }) => kind !== 'belt' && (kind === 'lace' ? 'lace trim' : kind)),
  ];
  return [...new Set(details.filter((detail) => detail !== false))];
}
