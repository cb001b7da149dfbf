import { z } from 'zod';
import { USES } from '../documents/usage.ts';

export const MAX_COMMAND_BYTES = 64 * 1024;

/** Something a device asks the server to do once. */
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('record-usage'), use: z.enum(USES) }),
]);

/** What the command did, which a repeat is told again. */
export const commandReceiptSchema = z.object({ result: z.record(z.string(), z.unknown()) });

export type ServerCommand = z.infer<typeof commandSchema>;
export type CommandReceipt = z.infer<typeof commandReceiptSchema>;
