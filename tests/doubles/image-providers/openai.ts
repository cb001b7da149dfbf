import { z } from 'zod';
import { type Dialect, DOUBLE_KEY, demand, demandPicture, PROVIDER_PROSE, Rejection } from './dialect.ts';

const MODELS = /^gpt-image-(2|2\.[56]-(flare|sunburst))$/;
const MONEY_CODES = [
  'credit_balance_exhausted',
  'organization_spend_limit_exceeded',
  'project_spend_limit_exceeded',
  'organization_usage_limit_exceeded',
];

const selfHostedFields = z.strictObject({
  prompt: z.string().min(1).max(32_000),
  n: z.literal('1').optional(),
  size: z.string().regex(/^\d+x\d+$/),
  output_format: z.enum(['png', 'jpeg']).optional(),
  output_compression: z.string().regex(/^\d+$/).optional(),
});
const openAiFields = selfHostedFields.extend({
  model: z.string(),
  quality: z.enum(['low', 'medium', 'high', 'xhigh', 'max', 'auto']).optional(),
  output_format: z.enum(['png', 'jpeg', 'webp']).optional(),
  moderation: z.enum(['auto', 'low']).optional(),
  safety_identifier: z.string().max(64).optional(),
});

const error = (status: number, code: string | null, headers = {}, message = PROVIDER_PROSE) =>
  Response.json(
    { error: { message, type: 'invalid_request_error', param: null, code } },
    { status, headers },
  );

async function readForm<Fields extends { prompt: string; size: string }>(
  request: Request,
  schema: z.ZodType<Fields>,
) {
  const { pathname } = new URL(request.url);
  demand(request.method === 'POST' && pathname === '/v1/images/edits', `No such path: ${pathname}`, 404);
  const form = await request.formData().catch(() => undefined);
  demand(form, 'The body is not a multipart form');

  const images: Buffer[] = [];
  for (const file of form.getAll('image[]')) {
    demand(typeof file !== 'string', 'image[] is not a file');
    const bytes = Buffer.from(await file.arrayBuffer());
    await demandPicture(bytes, file.type, 50);
    images.push(bytes);
  }
  const [guide] = images;
  demand(guide && images.length <= 16, 'Expected 1 to 16 of image[]');

  form.delete('image[]');
  const parsed = schema.safeParse(Object.fromEntries(form));
  if (!parsed.success) throw new Rejection(z.prettifyError(parsed.error));
  const { prompt, ...fields } = parsed.data;
  const [width = 0, height = 0] = parsed.data.size.split('x').map(Number);
  demand(width % 16 === 0 && height % 16 === 0, 'The edges of size are not divisible by 16');
  // A form's line breaks travel as CRLF.
  return { prompt: prompt.replaceAll('\r\n', '\n'), images, guide, width, height, fields };
}

export const openAi: Dialect = {
  settings: (url) => ({ IMAGE_PROVIDER: 'openai', IMAGE_API_KEY: DOUBLE_KEY, IMAGE_BASE_URL: `${url}/v1` }),

  async read(request) {
    demand(request.headers.get('authorization') === `Bearer ${DOUBLE_KEY}`, 'Wrong key', 401);
    const call = await readForm(request, openAiFields);
    const { width, height, fields } = call;
    const [short, long] = [Math.min(width, height), Math.max(width, height)];
    demand(MODELS.test(fields.model), `No such model: ${fields.model}`, 404);
    demand(long <= 3840 && long <= 3 * short, 'size is too long');
    demand(width * height >= 655_360 && width * height <= 8_294_400, 'size has too few or too many pixels');
    return { ...call, model: fields.model };
  },

  reject: ({ status, message }) => error(status, status === 401 ? 'invalid_api_key' : null, {}, message),
  deliver: (picture) =>
    Response.json({
      data: [{ b64_json: picture.toString('base64') }],
      usage: { input_tokens: 1500, output_tokens: 1120, total_tokens: 2620 },
    }),

  plays: {
    'rate-limited': () => error(429, 'rate_limit_exceeded', { 'retry-after': '1' }),
    'rate-limited:long': () => error(429, 'slow_down', { 'retry-after-ms': '34070', 'retry-after': '35' }),
    'out-of-funds': () => error(429, 'credit_balance_exhausted'),
    'bad-key': () => error(401, 'invalid_api_key'),
    'account-restricted': () => error(403, null),
    refused: () => error(400, 'moderation_blocked'),
    empty: () => Response.json({ created: 1 }),
    'empty:no-items': () => Response.json({ created: 1, data: [] }),
    ...Object.fromEntries(
      MONEY_CODES.map((code) => [`out-of-funds:${code}`, () => error(429, code, { 'retry-after': '1' })]),
    ),
  },
};

/** stable-diffusion.cpp. It has no keys, models, limits or refusals. */
export const selfHosted: Dialect = {
  settings: (url) => ({ IMAGE_PROVIDER: 'openai', IMAGE_BASE_URL: `${url}/v1` }),

  async read(request) {
    demand(!request.headers.has('authorization'), 'A key was sent to a server that has none');
    const call = await readForm(request, selfHostedFields);
    demand(!/[<>]/.test(call.prompt), 'The prompt has angle brackets, between which settings are obeyed');
    return { ...call, model: null };
  },

  reject: ({ status, message }) => Response.json({ error: message }, { status }),
  deliver: (picture) => Response.json({ created: 1, data: [{ b64_json: picture.toString('base64') }] }),
  plays: { empty: () => Response.json({ created: 1, data: [] }) },
};
