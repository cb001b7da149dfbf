import { z } from 'zod';
import { addedLookSchema } from './admin-looks.ts';
import { FIELD_NAMES, type SettingField, type SettingValue } from './setting-fields.ts';

const fieldSchema = z.enum(FIELD_NAMES);

const standingSchema = z.object({
  value: z.unknown(),
  /** What a reset brings back: site.json's, or else the default. */
  original: z.unknown(),
  edited: z.object({ at: z.string(), by: z.string().nullable() }).nullable(),
});
export type Standing = z.infer<typeof standingSchema>;

export const staffSettingsSchema = z.object({
  fields: z.record(fieldSchema, standingSchema),
  addedLooks: z.array(addedLookSchema),
  /** The announcement as visitors have it, which says nothing of a code that cannot be used. */
  announced: z.string(),
});
export type StaffSettings = z.infer<typeof staffSettingsSchema>;

/** The server has checked each against its field's schema. */
export function inForce<Field extends SettingField>(
  { fields }: StaffSettings,
  field: Field,
): SettingValue<Field> {
  return fields[field].value as SettingValue<Field>;
}

/** `was` is the value that the editor saw. If another is in force by now, nothing changes. */
export const settingResetSchema = z.object({ field: fieldSchema, was: z.unknown() });
export const settingChangeSchema = settingResetSchema.extend({ value: z.unknown() });
export type SettingReset = z.infer<typeof settingResetSchema>;
export type SettingChange = z.infer<typeof settingChangeSchema>;
