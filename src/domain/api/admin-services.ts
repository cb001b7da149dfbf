import { z } from 'zod';

const momentSchema = z.object({ at: z.string(), what: z.string() });
export type Moment = z.infer<typeof momentSchema>;

const serviceStateSchema = z.object({
  name: z.string(),
  isSet: z.boolean(),
  /** What it does now, or what happens without it. */
  summary: z.string(),
  /** What the operator should set or do, if anything. */
  advice: z.string().nullable(),
  /** It is set, and its latest outcome was a failure or it is about to have one. */
  needsAttention: z.boolean(),
  lastSuccess: momentSchema.nullable(),
  lastFailure: momentSchema.nullable(),
});
export type ServiceState = z.infer<typeof serviceStateSchema>;

export const serviceStatesSchema = z.object({ services: z.array(serviceStateSchema) });
