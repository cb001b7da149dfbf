import { z } from 'zod';

/** The operator's settings that the page needs. Anyone may read them. */
export const siteSettingsSchema = z.object({ turntable: z.boolean().default(true) });

export type SiteSettings = z.infer<typeof siteSettingsSchema>;
