import { z } from 'zod';
import { wholeNumber } from './fields.ts';

const PROVIDERS = ['gemini', 'openai'] as const;
const QUALITIES = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
const RESOLUTIONS = ['1K', '2K'] as const;

function isBaseUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, search, hash } = new URL(text);
  return /^https?:$/.test(protocol) && !(username || password || search || hash);
}

export const imageProviderSettings = {
  IMAGE_PROVIDER: z
    .string()
    .toLowerCase()
    .pipe(z.enum(PROVIDERS, PROVIDERS.join(' or ')))
    .optional(),
  IMAGE_API_KEY: z
    .string()
    .regex(/^[!#-&(-~]+$/, 'the key alone, with no spaces or quotation marks')
    .optional(),
  IMAGE_MODEL: z
    .string()
    .regex(/^\w[\w./:@-]*$/, "a model's id, such as gemini-3-pro-image")
    .optional(),
  IMAGE_BASE_URL: z
    .string()
    .refine(isBaseUrl, 'an http or https address with no password or query, such as http://127.0.0.1:1234/v1')
    .optional(),
  IMAGE_PROVIDER_NAME: z.string().max(60, 'a name of up to 60 characters').optional(),
  IMAGE_QUALITY: z
    .string()
    .toLowerCase()
    .pipe(z.enum(QUALITIES, `one of ${QUALITIES.join(', ')}`))
    .default('medium'),
  IMAGE_RESOLUTION: z
    .string()
    .toUpperCase()
    .pipe(z.enum(RESOLUTIONS, RESOLUTIONS.join(' or ')))
    .default('1K'),
  IMAGE_TIMEOUT_SECONDS: wholeNumber(1, 300).default(180),
};

export type ImageProviderSettings = z.infer<z.ZodObject<typeof imageProviderSettings>>;

/** Only a server of the operator's own does without a key, and it has no default address. */
export function requireImageProvider(
  settings: Partial<ImageProviderSettings>,
  context: z.RefinementCtx,
): void {
  const { IMAGE_PROVIDER, IMAGE_API_KEY, IMAGE_BASE_URL } = settings;
  const fault = (name: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [name], message });
  if (IMAGE_API_KEY) {
    if (!IMAGE_PROVIDER) fault('IMAGE_PROVIDER', 'set, because IMAGE_API_KEY is');
  } else if (IMAGE_PROVIDER === 'gemini') {
    fault('IMAGE_API_KEY', 'set, because IMAGE_PROVIDER is gemini');
  } else if (IMAGE_PROVIDER === 'openai' && !IMAGE_BASE_URL) {
    fault('IMAGE_API_KEY', 'set for OpenAI, unless IMAGE_BASE_URL names a server of your own');
  }
}
