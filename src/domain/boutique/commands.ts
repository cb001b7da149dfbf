import { z } from 'zod';
import { hashSchema } from '../documents/stored-picture.ts';
import { idSchema } from '../id.ts';
import { clientNameSchema, contactSchema } from './client.ts';
import { pinHashSchema } from './pin.ts';

export const MAX_HANDOVER_DOCUMENTS = 900;

/** What a shop's tablet can queue. */
export const BOUTIQUE_COMMANDS = [
  z.strictObject({
    type: z.literal('set-shop-pin'),
    pin: pinHashSchema,
    /** The salt of the PIN that staff gave to change it, or null for the first. A reset since then stands. */
    replaces: z.string().max(64).nullable(),
  }),
  /** Ends the client's earlier links. The token itself stays on the tablet's screen. */
  z.strictObject({
    type: z.literal('create-handover'),
    clientId: idSchema,
    tokenHash: hashSchema,
    /** Her designs, photos and measurings on the tablet. The link waits until the server has them all. */
    documentIds: z.array(idSchema).max(MAX_HANDOVER_DOCUMENTS),
  }),
  z.strictObject({ type: z.literal('delete-client'), clientId: idSchema }),
] as const;

/** With a request for a quote. `account` is the shop. */
export const forClientSchema = z
  .strictObject({
    clientId: idSchema,
    payer: z.enum(['account', 'client']),
    name: clientNameSchema,
    contact: contactSchema,
  })
  .refine(({ payer, contact }) => payer === 'account' || contact !== '', {
    path: ['contact'],
    error: 'Please give her email address or phone number, since she pays.',
  });

export type ForClient = z.infer<typeof forClientSchema>;
