import { EngineError, type EngineErrorCode } from '../engine/engine-error.ts';
import { IntakeError } from '../engine/intake/intake-error.ts';
import { StorageError } from '../local/storage-error.ts';

export interface Failure {
  code: EngineErrorCode | IntakeError['code'] | StorageError['code'] | 'unexpected';
  /** Written for her. */
  message: string;
}

const OFFLINE =
  "You're offline, and this part of the studio isn't on your device yet. Reconnect and try again.";

/** Our own errors carry a message for her. Anything else is logged, and she reads `fallback`. */
export function toFailure(error: unknown, fallback: string): Failure {
  if (error instanceof EngineError || error instanceof IntakeError || error instanceof StorageError) {
    return { code: error.code, message: error.message };
  }
  console.error(error);
  return { code: 'unexpected', message: navigator.onLine ? fallback : OFFLINE };
}
