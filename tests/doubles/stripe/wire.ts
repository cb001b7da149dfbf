import { z } from 'zod';

// Stripe's wire format: bracketed form fields in, JSON objects or an error out.

export class Refusal extends Error {
  constructor(
    message: string,
    readonly details: { code?: string; param?: string; type?: string } = {},
    readonly status = 400,
  ) {
    super(message);
  }

  get body() {
    return { error: { type: 'invalid_request_error', message: this.message, ...this.details } };
  }
}

/** `items[0][price]=x` gives `{ items: [{ price: 'x' }] }`. */
export function decodeForm(text: string) {
  const root = {};
  for (const [name, value] of new URLSearchParams(text)) {
    const path = name.replaceAll(']', '').split('[');
    let parent = root;
    for (const [index, key] of path.slice(0, -1).entries()) {
      if (!Object.hasOwn(parent, key)) parent[key] = /^\d+$/.test(path[index + 1]) ? [] : {};
      parent = parent[key];
    }
    parent[path.at(-1)] = value;
  }
  return root;
}

export const text = z.string().min(1);
export const integer = z
  .string()
  .regex(/^-?\d+$/, 'Invalid integer')
  .transform(Number);
export const amount = integer.pipe(z.number().min(0).max(99_999_999));
export const flag = z.enum(['true', 'false']).transform((value) => value === 'true');
export const currency = z.string().toLowerCase().length(3);
export const metadata = z.record(z.string().max(40), z.string().max(500));
export const paging = { limit: integer.pipe(z.number().min(1).max(100)), starting_after: text };

/** An object with these fields and no others. */
export const fields = (required, optional = {}) => z.strictObject(optional).partial().extend(required);

export function readParams(schema: z.ZodType, params) {
  const { data, error } = schema.safeParse(params, { reportInput: true });
  if (!error) return data;
  const [issue] = error.issues;
  const [first, ...rest] = [...issue.path, ...(issue.keys?.slice(0, 1) ?? [])];
  const param = first + rest.map((key) => `[${key}]`).join('');
  if (issue.code === 'unrecognized_keys')
    throw new Refusal(`Received unknown parameter: ${param}`, { code: 'parameter_unknown', param });
  if (issue.input === undefined)
    throw new Refusal(`Missing required param: ${param}.`, { code: 'parameter_missing', param });
  throw new Refusal(`Invalid ${param}: ${issue.message}`, { param });
}

/** Fields that Stripe leaves out until they are named in `expand`. */
const INCLUDABLE = ['currency_options', 'line_items', 'invoice_credit_balance', 'products'];

/** A copy of an object as the API shows it. Fields that start with `_` are the double's own. */
export function present(value, expand: string[] = [], lookUp?: (id: string) => object) {
  if (Array.isArray(value)) return value.map((each) => present(each, expand, lookUp));
  if (value === null || typeof value !== 'object') return value;
  const paths = expand.map((path) => path.split('.'));
  for (const [key] of paths)
    if (!(key in value)) throw new Refusal(`This property cannot be expanded (${key}).`, { param: 'expand' });

  const shown = {};
  for (const [key, field] of Object.entries(value)) {
    const wanted = paths.filter(([first]) => first === key);
    if (key.startsWith('_') || (INCLUDABLE.includes(key) && wanted.length === 0)) continue;
    const deeper = wanted.map((path) => path.slice(1).join('.')).filter(Boolean);
    shown[key] = present(
      wanted.length > 0 && typeof field === 'string' ? lookUp(field) : field,
      deeper,
      lookUp,
    );
  }
  return shown;
}
