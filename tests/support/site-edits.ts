import { ok } from './orders.ts';

/** What staff do to the site's settings, and what visitors are then given. */
export function editorOf(server, staff) {
  const standing = async (field) => (await staff.read('/settings')).fields[field];
  return {
    standing,
    site: () => ok(server.request('/api/v1/settings')),
    set: async (field, value) =>
      staff.post('/settings', { field, value, was: (await standing(field)).value }),
    reset: async (field) => staff.post('/settings/reset', { field, was: (await standing(field)).value }),
  };
}

export const reasonOf = async (pending) => (await (await pending).json()).error?.message;
