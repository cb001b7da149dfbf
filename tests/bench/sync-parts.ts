import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { startServer } from '../../server/main.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { createDocument } from '../../src/domain/documents/synced-document.ts';
import { newId } from '../../src/domain/id.ts';
import { sampleDesign } from '../support/samples.ts';

const agent = new Agent({ keepAlive: true });

/** Lighter than `fetch`, whose own cost would be added to both sides and flatter the ratio. */
export function post(url: string, body: string, token = ''): Promise<string> {
  const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` };
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', agent, headers }, (response) => resolve(text(response)))
      .on('error', reject)
      .end(body);
  });
}

/** The real server, with one account. */
export async function startAccount(DATA_DIR: string, APP_DIR: string) {
  const server = await startServer(readSettings({ DATA_DIR, APP_DIR, PORT: '0', LOG_LEVEL: 'error' }));
  const form = { name: 'Bride', email: 'bride@example.com', password: newId() };
  const { user, token } = JSON.parse(
    await post(`${server.url}/api/auth/sign-up/email`, JSON.stringify(form)),
  );
  const push = pusherTo(`${server.url}/api/v1/accounts/${user.id}/sync/designs`, token);
  return { ...server, id: user.id, token, push };
}

export function pusherTo(url: string, token?: string) {
  return async (batch: string): Promise<void> => {
    const answer = await post(url, batch, token);
    if (answer !== '{"conflicts":[],"refused":[]}') throw new Error(`A push was not stored: ${answer}`);
  };
}

export function batchOfDesigns(size: number, prompt?: string): string {
  const change = () => ({ base: null, document: createDocument('design', null, sampleDesign(prompt)) });
  return JSON.stringify({ changes: Array.from({ length: size }, change) });
}

/**
 * Times two things in turn, swapping which goes first, and takes the median of the rounds' ratios. Other load
 * on the machine then falls on both alike. The first fifth of the rounds only warm up.
 */
export async function compare(rounds: number, time: (side: 0 | 1, round: number) => Promise<number>) {
  const pairs: [number, number][] = [];
  for (let round = 0; round < rounds; round += 1) {
    const pair: [number, number] = [0, 0];
    for (const side of round % 2 ? ([1, 0] as const) : ([0, 1] as const))
      pair[side] = await time(side, round);
    if (round >= rounds / 5) pairs.push(pair);
  }
  return {
    ms: [median(pairs.map(([first]) => first)), median(pairs.map(([, second]) => second))],
    ratio: median(pairs.map(([first, second]) => second / first)),
  };
}

function median(values: number[]): number {
  return Number(values.toSorted((a, b) => a - b)[values.length >> 1]?.toFixed(2));
}
