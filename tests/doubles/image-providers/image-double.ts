import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { commonPlays } from './common-plays.ts';
import { type ImageCall, Rejection } from './dialect.ts';
import { gemini } from './gemini.ts';
import { openAi, selfHosted } from './openai.ts';

const DIALECTS = { gemini, openai: openAi, 'self-hosted': selfHosted };
const DROPPED = 'broken:dropped';

export type DoubleKind = keyof typeof DIALECTS;
export const DOUBLE_KINDS = Object.keys(DIALECTS) as DoubleKind[];

const playsOf = (kind: DoubleKind) => ({ ...commonPlays(DIALECTS[kind]), ...DIALECTS[kind].plays });

/** Each is `ok` or the kind of failure that it should come to, with any variant after a colon. */
export const playNames = (kind: DoubleKind) => [...Object.keys(playsOf(kind)), DROPPED];

function signal<T = void>() {
  let give: (value: T) => void = () => {};
  const given = new Promise<T>((resolve) => {
    give = resolve;
  });
  return { give, given };
}

const newHold = () => ({ arrival: signal<ImageCall>(), release: signal(), abandonment: signal() });

/** A provider on loopback. Give `settings` to the server. Unless told otherwise, it returns the guide in a warmer light. */
export async function startImageDouble(
  kind: DoubleKind,
  { port = 0, longSide = Infinity, report = (_line: string) => {} } = {},
) {
  const dialect = DIALECTS[kind];
  const plays = playsOf(kind);
  const calls: ImageCall[] = [];
  const rejected: string[] = [];
  const script: string[] = [];
  const holds: ReturnType<typeof newHold>[] = [];

  async function answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<Response | undefined> {
    const closed = once(outgoing, 'close');
    const { method, headers } = incoming;
    const body = method === 'POST' ? new Uint8Array(await buffer(incoming)) : null;
    const call = await dialect.read(
      new Request(url + incoming.url, { method, headers: headers as Record<string, string>, body }),
    );
    const name = script.shift() ?? 'ok';
    calls.push(call);
    report(`call ${calls.length}: ${call.images.length} images, ${call.width}x${call.height}, ${name}`);

    const hold = holds.shift();
    if (hold) {
      hold.arrival.give(call);
      if (await Promise.race([hold.release.given, closed])) return void hold.abandonment.give();
    }
    // A test that makes many pictures asks for small ones.
    const scale = Math.min(1, longSide / Math.max(call.width, call.height));
    return plays[name]?.({
      ...call,
      width: Math.round(call.width * scale),
      height: Math.round(call.height * scale),
    });
  }

  function turnAway(error: Error): Response {
    rejected.push(error.message);
    report(`rejected: ${error.message}`);
    return dialect.reject(error instanceof Rejection ? error : new Rejection(error.message, 500));
  }

  const server = createServer(async (incoming, outgoing) => {
    const response = await answer(incoming, outgoing).catch(turnAway);
    if (!response) return void outgoing.destroy();
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    // A caller may hang up part-way.
    await pipeline(response.body ?? [], outgoing).catch(() => {});
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    settings: dialect.settings(url),
    /** The well-formed requests, each of which a provider might have billed. */
    calls,
    /** Why each malformed request was turned away. */
    rejected,
    /** How to answer the next calls, in order: see `playNames`. */
    play(...names: string[]): void {
      const unknown = names.find((name) => !playNames(kind).includes(name));
      if (unknown)
        throw new Error(`The ${kind} double cannot play "${unknown}". It has: ${playNames(kind).join(', ')}`);
      script.push(...names);
    },
    /** Keeps the next call waiting, until it is released or its caller hangs up. */
    hold() {
      const hold = newHold();
      holds.push(hold);
      return {
        arrived: hold.arrival.given,
        release: () => hold.release.give(),
        abandoned: hold.abandonment.given,
      };
    },
    reset(): void {
      for (const list of [calls, rejected, script, holds]) list.length = 0;
    },
    async stop(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

export type ImageDouble = Awaited<ReturnType<typeof startImageDouble>>;
