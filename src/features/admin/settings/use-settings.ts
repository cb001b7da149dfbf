import type { UseQueryResult } from '@tanstack/react-query';
import { type StaffSettings, staffSettingsSchema } from '../../../domain/api/admin-settings.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { refreshSiteSettings } from '../../../local/site-settings.ts';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';

export function useSettings(): UseQueryResult<StaffSettings> {
  return useStaffQuery('/settings', staffSettingsSchema);
}

/** Sends a change to the site, which this device then follows too. */
export async function changeSite(path: string, body?: object): Promise<void> {
  await postAsStaff(path, body);
  void refreshSiteSettings();
}
