import {
  type Profile,
  type ProfileVisibility,
  profileSchema,
  profileSettingSchema,
} from '../../domain/api/profiles.ts';
import { postJson, read, sameOrigin, send } from './request.ts';

// None of this is kept or queued: she must know at once whether her profile is open.

export async function requestProfile(userId: string): Promise<Profile> {
  return read(await send(sameOrigin, `/api/v1/profiles/${encodeURIComponent(userId)}`), profileSchema);
}

export function requestVisibility(accountId: string): Promise<ProfileVisibility> {
  return askSetting(accountId);
}

export function sendVisibility(accountId: string, visibility: ProfileVisibility): Promise<ProfileVisibility> {
  return askSetting(accountId, { ...postJson({ visibility }), method: 'PUT' });
}

async function askSetting(accountId: string, init?: RequestInit): Promise<ProfileVisibility> {
  const path = `/api/v1/accounts/${encodeURIComponent(accountId)}/public-profile`;
  return (await read(await send(sameOrigin, path, init), profileSettingSchema)).visibility;
}
