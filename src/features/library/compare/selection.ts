export const MIN_COMPARED = 2;
export const MAX_COMPARED = 4;

/** The address holds the chosen designs' ids, with commas between. */
export interface Selection {
  designs?: string;
}

export function selectedIds({ designs = '' }: Selection): string[] {
  return [...new Set(designs.split(',').filter(Boolean))].slice(0, MAX_COMPARED);
}

export function toSelection(ids: readonly string[]): Selection {
  return { designs: ids.slice(0, MAX_COMPARED).join(',') || undefined };
}
