import type { ImageProviderSettings } from '../../../platform/settings/image-provider.ts';
import { geminiProvider } from './gemini.ts';
import { openAiProvider, selfHostedProvider } from './openai.ts';
import type { ImageProvider } from './provider.ts';

const DEFAULTS = {
  gemini: {
    url: 'https://generativelanguage.googleapis.com',
    version: 'v1beta',
    model: 'gemini-nano-banana-2.1',
  },
  openai: { url: 'https://api.openai.com', version: 'v1', model: 'gpt-image-2.6-sunburst' },
} as const;

/** People give a base address with and without the API's version, and either is taken. */
function withVersion(address: string, version: string): string {
  const { origin, pathname } = new URL(address);
  const path = pathname.replace(/\/+$/, '');
  return /\/v\d+[a-z]*(\/|$)/.test(path) ? origin + path : `${origin}${path}/${version}`;
}

/** Null if none is set. */
export function createImageProvider(settings: ImageProviderSettings): ImageProvider | null {
  const {
    IMAGE_PROVIDER,
    IMAGE_API_KEY: key,
    IMAGE_QUALITY: quality,
    IMAGE_RESOLUTION: resolution,
  } = settings;
  if (!IMAGE_PROVIDER) return null;
  const defaults = DEFAULTS[IMAGE_PROVIDER];
  const model = settings.IMAGE_MODEL ?? defaults.model;
  const baseUrl = withVersion(settings.IMAGE_BASE_URL ?? defaults.url, defaults.version);
  const connection = { baseUrl, key, timeoutMs: settings.IMAGE_TIMEOUT_SECONDS * 1000 };

  let provider: ImageProvider;
  if (IMAGE_PROVIDER === 'gemini') provider = geminiProvider(connection, { model, resolution });
  else provider = key ? openAiProvider(connection, { model, quality }) : selfHostedProvider(connection);
  const name = settings.IMAGE_PROVIDER_NAME;
  // A gateway's terms are not those of the provider whose format it speaks.
  return name
    ? { ...provider, name, privacy: `${name} handles your pictures under its own privacy terms.` }
    : provider;
}
