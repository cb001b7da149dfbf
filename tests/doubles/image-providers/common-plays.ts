import sharp, { type Sharp } from 'sharp';
import { type Dialect, type ImageCall, type Play, PROVIDER_PROSE, Rejection } from './dialect.ts';

const open = ({ guide, width, height }: ImageCall) => sharp(guide).resize(width, height, { fit: 'fill' });

/** Warmer, and with more contrast, so that nobody takes it for the guide. */
const relit = (call: ImageCall) => open(call).linear([1.12, 1.06, 0.92], [-10, -14, -14]);

function zoomed(call: ImageCall) {
  const { width, height } = call;
  const [wider, taller] = [Math.round(width * 1.08), Math.round(height * 1.08)];
  return relit({ ...call, width: wider, height: taller }).extract({
    left: (wider - width) >> 2,
    top: 0,
    width,
    height,
  });
}

function endless(): Response {
  const chunk = new Uint8Array(2 ** 20).fill(32);
  return new Response(new ReadableStream({ pull: (stream) => stream.enqueue(chunk) }));
}

/** What any provider, or a proxy before it, can do. A name is the kind of failure, then its variant. */
export function commonPlays({ deliver, reject }: Dialect): Record<string, Play> {
  const draw = (paint: (call: ImageCall) => Sharp) => async (call: ImageCall) =>
    deliver(await paint(call).jpeg({ quality: 90 }).toBuffer());
  const fail = (status: number) => () => reject(new Rejection(PROVIDER_PROSE, status));
  return {
    ok: draw(relit),
    'ok:zoomed': draw(zoomed),
    'ok:upside-down': draw((call) => relit(call).flip()),
    unchanged: draw(open),
    unusable: () => deliver(Buffer.from('not a picture')),
    'unusable:cut-short': async (call) => {
      const whole = await relit(call).jpeg().toBuffer();
      return deliver(whole.subarray(0, whole.length >> 1));
    },
    'unusable:wrong-shape': draw((call) => relit({ ...call, width: Math.round(call.width * 1.25) })),
    'unusable:blank': draw((call) => open(call).linear(0, 0)),
    'unusable:endless': endless,
    overloaded: () => {
      const { body } = fail(503)();
      return new Response(body, { status: 503, headers: { 'retry-after': '1' } });
    },
    misconfigured: fail(404),
    'misconfigured:redirect': () => new Response(null, { status: 307, headers: { location: '/moved' } }),
    'timed-out': fail(504),
    broken: fail(500),
    'broken:proxy-page': () => new Response(`<html>${PROVIDER_PROSE}</html>`, { status: 502 }),
    'broken:not-json': () => new Response(`<html>${PROVIDER_PROSE}</html>`),
  };
}
