import { PLAN_IDS, type PlanId } from '../../domain/plans.ts';

export const HI_RES_SIZES = ['hd', 'ultra'] as const;
export type HiResSize = (typeof HI_RES_SIZES)[number];

/** Each size's long side in pixels, and the least plan that has it. */
export const HI_RES: Record<HiResSize, { label: string; longSide: number; from: PlanId }> = {
  hd: { label: 'HD', longSide: 2048, from: 'basic_9_90' },
  ultra: { label: 'Ultra', longSide: 4096, from: 'premium_19_90' },
};

export function offersSize(plan: PlanId, size: HiResSize): boolean {
  return PLAN_IDS.indexOf(plan) >= PLAN_IDS.indexOf(HI_RES[size].from);
}
