import { z } from 'zod';

export const todaySchema = z.object({
  queues: z.array(
    z.object({
      title: z.string(),
      about: z.string(),
      to: z.string().describe('The screen where it is worked'),
      count: z.number().int(),
    }),
  ),
});

export type Today = z.infer<typeof todaySchema>;
