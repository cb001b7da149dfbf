import { destination, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

/** JSON lines on stderr, leaving stdout to what a command was asked for. */
export function createLogger({ LOG_LEVEL }: Settings): Logger {
  return pino({ level: LOG_LEVEL, base: null, timestamp: pino.stdTimeFunctions.isoTime }, destination(2));
}
