import type { StudioFile, StudioProgress } from '../src/local/device/studio-files.ts';

export const STUDIO_CACHE = 'toile-studio';

/** A module whose one function is `i8x16.relaxed_swizzle` of its two arguments. */
const RELAXED_SIMD_PROBE = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 7, 1, 96, 2, 123, 123, 1, 123],
  ...[3, 2, 1, 0],
  ...[10, 11, 1, 9, 0, 32, 0, 32, 1, 253, 128, 2, 11],
);
const PARALLEL_DOWNLOADS = 4;

function keyOf({ url, revision }: StudioFile): string {
  return new URL(revision ? `/${url}?revision=${revision}` : `/${url}`, location.origin).href;
}

/** The second tier: models, engine and pictured options. Each file is fetched once, whoever asks first. */
export class StudioCache {
  readonly #files: StudioFile[];
  readonly #downloads = new Map<StudioFile, Promise<void>>();
  readonly #receivedBytes = new Map<StudioFile, number>();
  #keepingAll: Promise<void> | undefined;
  #failure: 'unreachable' | 'no-room' | undefined;

  constructor(files: StudioFile[]) {
    const runsRelaxedSimd = globalThis.WebAssembly?.validate(RELAXED_SIMD_PROBE) ?? false;
    this.#files = files.filter(({ studio }) => (studio.relaxedSimd ?? runsRelaxedSimd) === runsRelaxedSimd);
  }

  get keys(): string[] {
    return this.#files.map(keyOf);
  }

  has(pathname: string): boolean {
    return this.#find(pathname) !== undefined;
  }

  /** Whether she has used the studio, in this version or an earlier one. */
  async isInUse(): Promise<boolean> {
    return (await this.#keptKeys()).size > 0;
  }

  /** With no room to keep the file, it is still served. */
  async respond(request: Request): Promise<Response> {
    const file = this.#find(new URL(request.url).pathname);
    if (!file) return fetch(request);
    await this.#keep(file).catch(() => undefined);
    return (await this.#match(file).catch(() => undefined)) ?? fetch(request);
  }

  /** Never rejects: `progress` tells how it ended. What has arrived stays, so the next try fetches the rest. */
  keepAll(): Promise<void> {
    this.#keepingAll ??= this.#downloadAll().finally(() => {
      this.#keepingAll = undefined;
    });
    return this.#keepingAll;
  }

  async progress(): Promise<StudioProgress> {
    const unfinished = this.#keepingAll ? 'downloading' : (this.#failure ?? 'absent');
    const kept = await this.#keptKeys();
    let keptBytes = 0;
    let totalBytes = 0;
    for (const file of this.#files) {
      keptBytes += kept.has(keyOf(file)) ? file.studio.bytes : (this.#receivedBytes.get(file) ?? 0);
      totalBytes += file.studio.bytes;
    }
    return { state: this.keys.every((key) => kept.has(key)) ? 'kept' : unfinished, keptBytes, totalBytes };
  }

  async #downloadAll(): Promise<void> {
    this.#failure = undefined;
    const queue = [...this.#files];
    const work = async (): Promise<void> => {
      for (let file = queue.shift(); file && !this.#failure; file = queue.shift()) {
        await this.#keep(file).catch((error: unknown) => {
          const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
          this.#failure = isFull ? 'no-room' : 'unreachable';
        });
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  }

  #keep(file: StudioFile): Promise<void> {
    const download =
      this.#downloads.get(file) ??
      this.#download(file).finally(() => {
        this.#downloads.delete(file);
        this.#receivedBytes.delete(file);
      });
    this.#downloads.set(file, download);
    return download;
  }

  async #download(file: StudioFile): Promise<void> {
    if (await this.#match(file)) return;
    const response = await fetch(`/${file.url}`);
    // A proxy's or a hotel's own page must not be kept in place of a model.
    if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html')) {
      throw new Error(`${file.url} was not served (${response.status}).`);
    }
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, controller) => {
        this.#receivedBytes.set(file, (this.#receivedBytes.get(file) ?? 0) + chunk.length);
        controller.enqueue(chunk);
      },
    });
    // The headers come along, since a worker takes its content security policy from them.
    const counted = new Response(response.body?.pipeThrough(counter), { headers: response.headers });
    await (await caches.open(STUDIO_CACHE)).put(keyOf(file), counted);
  }

  #find(pathname: string): StudioFile | undefined {
    return this.#files.find(({ url }) => `/${url}` === pathname);
  }

  #match(file: StudioFile): Promise<Response | undefined> {
    return caches.match(keyOf(file), { cacheName: STUDIO_CACHE, ignoreVary: true });
  }

  async #keptKeys(): Promise<Set<string>> {
    const requests = await (await caches.open(STUDIO_CACHE)).keys();
    return new Set(requests.map(({ url }) => url));
  }
}
