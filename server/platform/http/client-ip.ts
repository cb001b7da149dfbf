import { isIP } from 'node:net';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import type { Settings } from '../settings.ts';

/** Only the last entry of a proxy's header was written by the proxy; the caller can forge the rest. */
export function clientIp(c: Context, { CLIENT_IP_HEADER }: Settings): string | undefined {
  const forwarded = CLIENT_IP_HEADER && c.req.header(CLIENT_IP_HEADER)?.split(',').at(-1)?.trim();
  return forwarded && isIP(forwarded) ? forwarded : getConnInfo(c).remote.address;
}
