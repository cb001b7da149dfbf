/** The part of a zod schema that readers need. The home page uses `guarded` ones, since zod outweighs its budget. */
export interface Parser<T> {
  safeParse(value: unknown): { success: true; data: T } | { success: false; data?: undefined };
}

export function guarded<T>(isValid: (value: unknown) => value is T): Parser<T> {
  return { safeParse: (value) => (isValid(value) ? { success: true, data: value } : { success: false }) };
}
