import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { type BrowserContext, expect } from '@playwright/test';
import sharp from 'sharp';
import { newAccount } from '../../../scripts/try-on/studio-screens.ts';
import { MAX_BATCH } from '../../../src/domain/api/sync.ts';
import { startDesign } from '../../../src/domain/documents/design.ts';
import { createDocument } from '../../../src/domain/documents/synced-document.ts';
import { DEFAULT_FIGURE } from '../../../src/domain/figure.ts';
import { readGown } from '../../../src/language/read-gown.ts';

// Designs put straight on the server, for tests in which drawing is not the point.

export interface Seed {
  words: string;
  title?: string;
  favourite?: boolean;
  /** In place of the site's picture of its category. */
  front?: Buffer;
}

/** Leaves the session's cookie in the browser. */
export async function signUpByApi({ request }: BrowserContext) {
  const account = newAccount();
  await expect(await request.post('/api/auth/sign-up/email', { data: account })).toBeOK();
  return account;
}

/** Gives the signed-in account these designs, on a figure, newest first. Returns their ids in that order. */
export async function seedDesigns({ request }: BrowserContext, seeds: Seed[]) {
  const { user } = await (await request.get('/api/auth/get-session')).json();
  const root = `/api/v1/accounts/${user.id}`;

  async function upload(picture: string | Buffer, width: number, height: number) {
    const source = typeof picture === 'string' ? siteImage(picture) : picture;
    const data = await sharp(source).resize(width, height).webp().toBuffer();
    const hash = createHash('sha256').update(data).digest('hex');
    const headers = { 'Content-Type': 'image/webp' };
    await expect(await request.put(`${root}/pictures/${hash}`, { data, headers })).toBeOK();
    return { hash, width, height };
  }

  const uploaded = new Map();
  async function stored(picture: string | Buffer) {
    if (!uploaded.has(picture)) {
      const thumbnail = await upload(picture, 360, 540);
      uploaded.set(picture, { ...(await upload(picture, 512, 768)), thumbnail: thumbnail.hash });
    }
    return uploaded.get(picture);
  }

  const now = Date.now();
  const documents = [];
  for (const [index, { words, front, ...fields }] of seeds.entries()) {
    const { gown } = readGown(words);
    const design = startDesign({
      gown,
      prompt: words,
      unknownWords: [],
      method: 'prompt',
      wearer: { kind: 'figure', figure: DEFAULT_FIGURE },
      front: await stored(front ?? `category-${gown.category}`),
      back: await stored('hero-back'),
    });
    const madeAt = now - (index + 1) * 60_000;
    const document = createDocument('design', null, { ...design, ...fields });
    documents.push({ ...document, createdAt: madeAt, updatedAt: madeAt });
  }

  for (let at = 0; at < documents.length; at += MAX_BATCH) {
    const changes = documents.slice(at, at + MAX_BATCH).map((document) => ({ base: null, document }));
    const pushed = await request.post(`${root}/sync/designs`, { data: { changes } });
    expect(await pushed.json()).toEqual({ conflicts: [], refused: [] });
  }
  return documents.map(({ id }) => id);
}

function siteImage(name: string) {
  return fileURLToPath(new URL(`../../../public/images/${name}.webp`, import.meta.url));
}
