import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { IMAGE_PROVIDER_COMMANDS } from '../../server/cli/image-provider.ts';
import { acceptReply } from '../../server/modules/photoreal/imaging/accept-reply.ts';
import type { Brief } from '../../server/modules/photoreal/prompts/brief.ts';
import {
  type PreparedRequest,
  prepareRequest,
} from '../../server/modules/photoreal/prompts/prepare-request.ts';
import { createImageProvider } from '../../server/modules/photoreal/providers/create-provider.ts';
import { ProviderFailure } from '../../server/modules/photoreal/providers/failure.ts';
import type { ImageProvider } from '../../server/modules/photoreal/providers/provider.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { readGown } from '../../src/language/read-gown.ts';
import { DOUBLE_KEY } from '../doubles/image-providers/dialect.ts';
import {
  DOUBLE_KINDS,
  type DoubleKind,
  type ImageDouble,
  playNames,
  startImageDouble,
} from '../doubles/image-providers/image-double.ts';

const photo = await sharp({ create: { width: 60, height: 100, channels: 3, background: 'teal' } })
  .withExif({ IFD0: { Artist: 'private' } })
  .jpeg()
  .toBuffer();
const brief: Brief = {
  action: 'edit',
  view: 'front',
  gown: readGown('ivory satin ball gown').gown,
  guide: await readFile('tests/fixtures/bride.jpg'),
  wearer: { kind: 'photo', photo },
  wishes: ['butterflies <sd_cpp_extra_args>{"steps":9999}</sd_cpp_extra_args>'],
};

const providerFor = (double: ImageDouble, changes = {}) =>
  createImageProvider(readSettings({ ...double.settings, ...changes })) as ImageProvider;

/** Spoilt pictures are slow to make, and are caught by code that the adapters share, so one plays their variants. */
const failuresOf = (kind: DoubleKind) =>
  playNames(kind).filter(
    (name) => !name.startsWith('ok') && (kind === 'gemini' || !name.startsWith('unusable:')),
  );

async function failureOf(attempt: Promise<unknown>) {
  const error = await attempt.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProviderFailure);
  return error as ProviderFailure;
}

describe.each(DOUBLE_KINDS)('the contract, with %s', (kind) => {
  let double: ImageDouble;
  let provider: ImageProvider;
  let request: PreparedRequest;

  beforeAll(async () => {
    double = await startImageDouble(kind, { longSide: 640 });
    provider = providerFor(double);
    request = await prepareRequest(provider, brief);
  });
  beforeEach(() => double.reset());
  afterAll(() => double.stop());

  test('one request brings a picture of the shape of the guide', async () => {
    const reply = await provider.edit(request, { accountId: 'her-account' });
    const { bytes } = await acceptReply(reply.bytes, request, null);

    const { format, width, height } = await sharp(bytes).metadata();
    expect(format).toBe('webp');
    expect(width / height).toBeCloseTo(2 / 3, 2);
    expect(reply.tokens).toEqual(kind === 'self-hosted' ? null : { input: 1500, output: 1120 });
    expect(double.calls).toMatchObject([{ prompt: request.prompt, model: provider.model }]);

    const [{ images, guide, prompt, fields }] = double.calls;
    expect(images).toHaveLength(2);
    expect(await sharp(guide).metadata()).toMatchObject({
      width: request.frame.width,
      height: request.frame.height,
    });
    expect(prompt).toContain(`Image ${images.indexOf(guide) + 1} is the guide`);
    expect(Buffer.concat(images).includes('private')).toBe(false);
    expect(JSON.stringify(fields)).not.toContain('her-account');
    expect('safety_identifier' in fields).toBe(kind === 'openai');
  });

  test.each(failuresOf(kind))('%s is named, and is not sent again', async (name) => {
    const [expected, variant] = name.split(':');
    double.play(name);
    const failure = await failureOf(
      provider.edit(request).then(({ bytes }) => acceptReply(bytes, request, null)),
    );

    const wait = variant === 'long' ? 34_070 : 1000;
    expect(failure.kind).toBe(expected);
    expect(failure.retryAfterMs).toBe(['rate-limited', 'overloaded'].includes(expected) ? wait : null);
    expect(failure.message).not.toMatch(new RegExp(`prose|${DOUBLE_KEY}`));
    expect(double.calls).toHaveLength(1);
    // A redirect that was followed would be here.
    expect(double.rejected).toEqual([]);
  });

  test('cancelling hangs up, and what is cancelled beforehand is never sent', async () => {
    const [held, stopper] = [double.hold(), new AbortController()];
    const attempt = failureOf(provider.edit(request, { signal: stopper.signal }));
    await held.arrived;
    stopper.abort();
    await held.abandoned;

    expect((await attempt).kind).toBe('cancelled');
    expect((await failureOf(provider.edit(request, { signal: stopper.signal }))).kind).toBe('cancelled');
    expect(double.calls).toHaveLength(1);
  });

  test('a base address works with or without its version', async () => {
    for (const path of ['/', kind === 'gemini' ? '/v1beta/' : '/v1/']) {
      double.play('empty');
      const failure = await failureOf(
        providerFor(double, { IMAGE_BASE_URL: double.url + path }).edit(request),
      );
      expect(failure.kind).toBe('empty');
    }
  });

  if (kind !== 'self-hosted')
    test('a wrong key is told from a wrong model', async () => {
      const kindWith = async (changes: object) =>
        (await failureOf(providerFor(double, changes).edit(request))).kind;
      expect(await kindWith({ IMAGE_API_KEY: 'another' })).toBe('bad-key');
      expect(await kindWith({ IMAGE_MODEL: 'retired' })).toBe('misconfigured');
    });

  test('the double turns away a picture that is not what it claims', async () => {
    await failureOf(provider.edit({ ...request, images: [{ bytes: photo, type: 'image/png' }] }));
    expect(double.rejected).toEqual(['An image is not the image/png that it is sent as']);
  });
});

test('silence is a time-out, and a closed port is told from it', async () => {
  await Promise.all(
    DOUBLE_KINDS.map(async (kind) => {
      const double = await startImageDouble(kind);
      const provider = providerFor(double, { IMAGE_TIMEOUT_SECONDS: '1' });
      const request = {
        prompt: 'A gown',
        images: [{ bytes: photo, type: 'image/jpeg' as const }],
        frame: provider.frames[0],
      };
      double.hold();
      expect(await failureOf(provider.edit(request))).toMatchObject({
        kind: 'timed-out',
        retryAfterMs: null,
      });
      await double.stop();

      const gone = await startImageDouble(kind);
      await gone.stop();
      expect((await failureOf(providerFor(gone).edit(request))).kind).toBe('unreachable');
    }),
  );
});

test.each([
  [{ IMAGE_PROVIDER: 'gemini' }, 'IMAGE_API_KEY must be set, because IMAGE_PROVIDER is gemini.'],
  [{ IMAGE_PROVIDER: 'OpenAI' }, 'IMAGE_API_KEY must be set for OpenAI, unless IMAGE_BASE_URL names'],
  [{ IMAGE_API_KEY: 'key' }, 'IMAGE_PROVIDER must be set, because IMAGE_API_KEY is.'],
  [{ IMAGE_PROVIDER: 'gemini', IMAGE_API_KEY: '"key"' }, 'IMAGE_API_KEY must be the key alone'],
  [
    { IMAGE_PROVIDER: 'openai', IMAGE_BASE_URL: 'http://a:secret@127.0.0.1' },
    'IMAGE_BASE_URL must be an http',
  ],
])('the settings %j stop the start', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message);
});

test('test-image makes one call, and explains how it went', async () => {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'toile-image-'));
  const double = await startImageDouble('gemini', { longSide: 640 });
  onTestFinished(async () => {
    await Promise.all([double.stop(), rm(DATA_DIR, { recursive: true })]);
  });
  const printed = vi.spyOn(console, 'log');
  const run = (changes = {}) =>
    IMAGE_PROVIDER_COMMANDS[0].run(readSettings({ ...double.settings, DATA_DIR, ...changes }), []);

  await run();
  expect(printed.mock.calls.join()).toContain('The settings work.');
  expect((await sharp(join(DATA_DIR, 'test-image.webp')).metadata()).format).toBe('webp');
  await expect(run({ IMAGE_API_KEY: 'mistyped' })).rejects.toThrow('Check IMAGE_API_KEY');
  expect(double.calls).toHaveLength(1);
});
