import { z } from 'zod';

/** Which of her open share links the profile lists. A trusted circle's are never among them. */
export const PROFILE_VISIBILITIES = ['private', 'dress-form', 'all-links'] as const;

export const profileSettingSchema = z.object({ visibility: z.enum(PROFILE_VISIBILITIES) });

/** All that a profile shows. */
export const profileSchema = z.object({
  /** Her first name. */
  name: z.string(),
  gowns: z.array(z.object({ linkId: z.string(), title: z.string(), caption: z.string(), front: z.string() })),
});

export type ProfileVisibility = (typeof PROFILE_VISIBILITIES)[number];
export type Profile = z.infer<typeof profileSchema>;

export const PROFILE_PLAN = 'premium_19_90';
