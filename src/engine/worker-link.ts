import { expose, type Remote, transferHandlers, wrap } from 'comlink';
import { EngineError, type EngineErrorCode } from './engine-error.ts';

// Comlink keeps only a thrown error's name and message; an EngineError must keep its code too.
const throwHandler = transferHandlers.get('throw');
if (throwHandler) {
  transferHandlers.set('throw', {
    canHandle: throwHandler.canHandle,
    serialize(thrown) {
      const { value } = thrown as { value: unknown };
      return value instanceof EngineError ? [{ engineCode: value.code }, []] : throwHandler.serialize(thrown);
    },
    deserialize(sent) {
      const { engineCode } = sent as { engineCode?: EngineErrorCode };
      if (engineCode) throw new EngineError(engineCode);
      return throwHandler.deserialize(sent);
    },
  });
}

/** The worker's end. */
export function serve<Api>(api: Api): void {
  expose(api);
}

interface Connection<Api> {
  api: Remote<Api>;
  failed: Promise<never>;
}

/** The page's end. The worker starts on first use, and afresh after it fails to load or crashes. */
export class WorkerLink<Api> {
  private connection: Connection<Api> | undefined;

  constructor(
    private readonly spawn: () => Worker,
    private readonly failure: EngineErrorCode,
  ) {}

  async call<Result>(request: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    try {
      this.connection ??= this.connect();
      return await Promise.race([request(this.connection.api), this.connection.failed]);
    } catch (cause) {
      throw cause instanceof EngineError ? cause : new EngineError('draw-failed', { cause });
    }
  }

  private connect(): Connection<Api> {
    const worker = this.spawn();
    const failed = new Promise<never>((_, reject) => {
      worker.addEventListener(
        'error',
        (cause) => {
          worker.terminate();
          this.connection = undefined;
          reject(new EngineError(this.failure, { cause }));
        },
        { once: true },
      );
    });
    return { api: wrap<Api>(worker), failed };
  }
}
