/**
 * A route's `validateSearch` for optional text. That part of a route loads with every page, so it can't use zod.
 * The router reads `?id=1` as a number.
 */
export function textParams<Name extends string>(
  ...names: Name[]
): (search: Record<string, unknown>) => Partial<Record<Name, string>> {
  return (search) => {
    const params: Partial<Record<Name, string>> = {};
    for (const name of names) {
      const value = search[name];
      params[name] = value === undefined || typeof value === 'object' ? undefined : String(value);
    }
    return params;
  };
}
