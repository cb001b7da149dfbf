import { z } from 'zod';

export const mailSettings = {
  SMTP_URL: z.string().optional(),
};
