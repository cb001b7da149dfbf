import { createHash } from 'node:crypto';
import { z } from 'zod';
import { type FailureKind, ProviderFailure } from './failure.ts';
import { MEGAPIXEL_FRAMES, OPENAI_FRAMES } from './frames.ts';
import { type Answer, type Connection, postOnce } from './post-once.ts';
import type { ImageProvider, ImageReply, ImageRequest } from './provider.ts';
import { describeStatus, faultCode, kindOfStatus, lenient, waitInHeaders } from './read-answer.ts';

/** Most of those about money come as a 429, and no wait will mend them. */
const KIND_OF_CODE = new Map<string | undefined, FailureKind>([
  ['moderation_blocked', 'refused'],
  ['content_policy_violation', 'refused'],
  ['credit_balance_exhausted', 'out-of-funds'],
  ['organization_spend_limit_exceeded', 'out-of-funds'],
  ['project_spend_limit_exceeded', 'out-of-funds'],
  ['organization_usage_limit_exceeded', 'out-of-funds'],
  ['insufficient_quota', 'out-of-funds'],
  ['billing_hard_limit_reached', 'out-of-funds'],
  ['model_not_found', 'misconfigured'],
]);

const replySchema = z.object({
  data: lenient(z.array(z.object({ b64_json: lenient(z.string()) }))),
  usage: lenient(z.object({ input_tokens: z.number(), output_tokens: z.number() })),
});
const errorSchema = z.object({ error: z.object({ code: faultCode, param: faultCode }) });

export function openAiProvider(
  connection: Connection,
  { model, quality }: { model: string; quality: string },
): ImageProvider {
  return {
    id: 'openai',
    name: 'OpenAI',
    privacy:
      'By default OpenAI does not train on your pictures. It may keep them for up to 30 days to check for abuse.',
    host: new URL(connection.baseUrl).host,
    model,
    guidePlace: 'first',
    maxImages: 16,
    frames: OPENAI_FRAMES,
    edit(request, { signal, accountId } = {}): Promise<ImageReply> {
      const form = writeForm(request);
      form.set('model', model);
      form.set('quality', quality);
      if (accountId) form.set('safety_identifier', createHash('sha256').update(accountId).digest('hex'));
      return send(connection, form, signal);
    },
  };
}

/** stable-diffusion.cpp, which takes the same form without the fields about models and accounts. */
export function selfHostedProvider(connection: Connection): ImageProvider {
  return {
    id: 'self-hosted',
    name: 'our own image server',
    privacy: 'It is a server that we run, so your pictures go to no other company.',
    host: new URL(connection.baseUrl).host,
    model: null,
    guidePlace: 'first',
    // Open editing models are trained on few inputs, and each one costs memory.
    maxImages: 3,
    frames: MEGAPIXEL_FRAMES,
    edit: (request, { signal } = {}) => send(connection, writeForm(request), signal),
  };
}

function writeForm({ prompt, images, frame }: ImageRequest): FormData {
  const form = new FormData();
  // stable-diffusion.cpp obeys settings in tags inside the prompt, and may be behind a gateway that has a key.
  form.set('prompt', prompt.replace(/[<>]/g, ''));
  for (const [index, { bytes, type }] of images.entries()) {
    form.append('image[]', new Blob([new Uint8Array(bytes)], { type }), type.replace('/', `-${index + 1}.`));
  }
  form.set('n', '1');
  form.set('size', `${frame.width}x${frame.height}`);
  form.set('output_format', 'png');
  return form;
}

async function send(
  { baseUrl, key, timeoutMs }: Connection,
  body: FormData,
  signal: AbortSignal | undefined,
): Promise<ImageReply> {
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  const answer = await postOnce(`${baseUrl}/images/edits`, { headers, body, timeoutMs, signal });
  if (answer.status !== 200) throw readError(answer);

  const reply = replySchema.safeParse(answer.json).data;
  if (!reply) throw new ProviderFailure('broken', 'HTTP 200 with a body that is not an image reply');
  const picture = reply.data?.[0]?.b64_json;
  if (!picture) throw new ProviderFailure('empty', 'No picture in the reply');
  const { usage } = reply;
  return {
    bytes: Buffer.from(picture, 'base64'),
    tokens: usage ? { input: usage.input_tokens, output: usage.output_tokens } : null,
  };
}

function readError({ status, headers, json }: Answer): ProviderFailure {
  const { code, param } = errorSchema.safeParse(json).data?.error ?? {};
  // A key that is not known is a 401. A 403 is a known account that may not do this, as before it is verified.
  const kind = KIND_OF_CODE.get(code) ?? (status === 403 ? 'account-restricted' : kindOfStatus(status));
  return new ProviderFailure(kind, describeStatus(status, code, param), waitInHeaders(headers));
}
