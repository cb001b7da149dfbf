/** Like `textParams`, for `?name=true`. As text, the router would write it back in quotation marks. */
export function flagParams<Name extends string>(
  ...names: Name[]
): (search: Record<string, unknown>) => Partial<Record<Name, true>> {
  return (search) => {
    const params: Partial<Record<Name, true>> = {};
    for (const name of names) params[name] = search[name] === true || undefined;
    return params;
  };
}
