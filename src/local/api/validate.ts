import type { z } from 'zod';
import { ApiError } from './api-error.ts';

/** Checks a form by the server's own schema, so that she reads the message without a field's path before it. */
export function validate<T>(schema: z.ZodType<T>, form: unknown): T {
  const { data, error } = schema.safeParse(form);
  if (error) throw new ApiError('invalid-request', error.issues.map(({ message }) => message).join(' '), 400);
  return data;
}
