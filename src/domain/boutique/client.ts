import { z } from 'zod';
import { hashSchema } from '../documents/stored-picture.ts';
import type { Saved, SyncedDocument } from '../documents/synced-document.ts';
import { idSchema } from '../id.ts';

export const MAX_CLIENT_NAME_LENGTH = 120;
export const MAX_CONTACT_LENGTH = 254;
export const MAX_STAFF_NOTES_LENGTH = 10_000;

export const clientNameSchema = z.string().trim().min(1, 'Please give her name.').max(MAX_CLIENT_NAME_LENGTH);
/** An email address or a phone number, as staff wrote it. */
export const contactSchema = z.string().trim().max(MAX_CONTACT_LENGTH);
const staffNotesSchema = z.string().max(MAX_STAFF_NOTES_LENGTH).default('');

/** The shop's own document, whose id is the `clientId` of everything that is hers. */
export const clientSchema = z.object({
  name: clientNameSchema,
  contact: contactSchema.default(''),
  /** The day she will wear the gown. */
  eventDate: z.iso.date().nullable().default(null),
  notes: staffNotesSchema,
});

/** Also the shop's own, so that a day's appointments can be listed. Times are by the tablet's clock. */
export const appointmentSchema = z.object({
  /** The id of her `client` document. */
  client: idSchema,
  startedAt: z.number().int(),
  endedAt: z.number().int().nullable().default(null),
  notes: staffNotesSchema,
});

/** Tells the shop's tablets that a client has been deleted, and which pictures the server no longer has. */
export const clientErasureSchema = z.object({ client: idSchema, pictures: z.array(hashSchema) });

export type ClientData = z.infer<typeof clientSchema>;
export type Client = Saved<ClientData>;
export type AppointmentData = z.infer<typeof appointmentSchema>;
export type Appointment = Saved<AppointmentData>;

/** The client whom a document is about, if any. A copy rescued from her `client` document is still about her. */
export function clientOf({ kind, id, copyOf, clientId, data }: SyncedDocument): string | null {
  if (kind === 'client') return copyOf ?? id;
  if (kind === 'appointment' && typeof data.client === 'string') return data.client;
  return clientId;
}
