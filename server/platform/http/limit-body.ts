import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HttpError } from './http-error.ts';

const KB = 1024;
const MB = 1024 * KB;

export function limitBody(maxSize: number): MiddlewareHandler {
  const limit = maxSize >= MB ? `${maxSize / MB} MB` : `${maxSize / KB} KB`;
  return bodyLimit({
    maxSize,
    onError(): never {
      throw new HttpError('too-large', `The request is larger than ${limit}.`);
    },
  });
}
