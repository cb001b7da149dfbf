import sharp from 'sharp';

export interface ImageCall {
  prompt: string;
  images: Buffer[];
  /** The one that this provider takes as the picture to edit. */
  guide: Buffer;
  model: string | null;
  /** The size that this provider would draw. */
  width: number;
  height: number;
  /** The request's other options. */
  fields: Record<string, unknown>;
}

export type Play = (call: ImageCall) => Response | Promise<Response>;

/** One provider's wire format. */
export interface Dialect {
  settings(url: string): Record<string, string>;
  /** Throws a `Rejection` where the provider would not take the request. */
  read(request: Request): Promise<ImageCall>;
  reject(rejection: Rejection): Response;
  deliver(picture: Buffer): Response;
  /** The failures that have a form of their own here. */
  plays: Record<string, Play>;
}

export const DOUBLE_KEY = 'key-of-the-image-double';

/** Stands for what a provider's prose can echo, so that a test can look for it in logs and pages. */
export const PROVIDER_PROSE = `Provider prose: limit reached for ${DOUBLE_KEY}`;

export class Rejection extends Error {
  readonly status: number;

  constructor(message: string, status = 400) {
    super(message);
    this.status = status;
  }
}

export function demand(isSo: unknown, message: string, status?: number): asserts isSo {
  if (!isSo) throw new Rejection(message, status);
}

export async function demandPicture(bytes: Buffer, type: string, maxMegabytes: number): Promise<void> {
  demand(bytes.length <= maxMegabytes * 2 ** 20, `An image is over ${maxMegabytes} MB`);
  demand(/^image\/(png|jpeg|webp)$/.test(type), `"${type}" is not an image type`);
  const found = await sharp(bytes)
    .metadata()
    .catch(() => undefined);
  demand(`image/${found?.format}` === type, `An image is not the ${type} that it is sent as`);
}
