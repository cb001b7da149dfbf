import { z } from 'zod';
import { BOUTIQUE_COMMANDS } from '../boutique/commands.ts';
import { photoDeletionSchema } from '../documents/erasure.ts';
import { linkIdSchema, linkTermsSchema, MAX_LINK_DAYS } from '../documents/link.ts';
import { MAX_NOTICES_MARKED, noticeIdSchema } from '../documents/notice.ts';
import { hashSchema } from '../documents/stored-picture.ts';
import { USES } from '../documents/usage.ts';
import { idSchema } from '../id.ts';
import { cancelFinishSchema, requestFinishSchema, setFinishConsentSchema } from '../photoreal/commands.ts';
import { VIEWS } from '../picture.ts';
import { MAX_REPORT_LENGTH, REPORT_CATEGORIES } from '../report.ts';
import { MESSAGE_COMMANDS } from './message-commands.ts';
import { ORDER_COMMANDS } from './order-commands.ts';

export const MAX_COMMAND_BYTES = 64 * 1024;
export const MAX_DESIGNS_NAMED = 900;

const ticketFields = {
  designId: idSchema,
  versionId: idSchema,
  message: z.string().trim().min(1).max(MAX_REPORT_LENGTH),
};

/** Something a device asks the server to do once. */
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('record-usage'), use: z.enum(USES) }),
  /** As `record-usage`, but refused once the plan has none left. */
  z.strictObject({ type: z.literal('reserve-usage'), use: z.enum(USES) }),
  z.strictObject({
    type: z.literal('report-issue'),
    ...ticketFields,
    category: z.enum(REPORT_CATEGORIES),
    view: z.enum([...VIEWS, 'video']),
    /** The picture she was looking at. */
    picture: hashSchema.nullable(),
  }),
  z.strictObject({ type: z.literal('request-quote'), ...ticketFields }),
  ...ORDER_COMMANDS,
  ...MESSAGE_COMMANDS,
  ...BOUTIQUE_COMMANDS,
  z.strictObject({
    type: z.literal('record-share'),
    designId: idSchema,
    /** A download is 'custom'. */
    platform: z.enum(['custom', 'native-share']),
  }),
  z.strictObject({
    type: z.literal('create-link'),
    linkId: linkIdSchema,
    ...linkTermsSchema.shape,
    /** Counted from when the server has the link. Null for one that never expires. */
    days: z.number().int().min(1).max(MAX_LINK_DAYS).nullable(),
  }),
  z.strictObject({ type: z.literal('revoke-link'), linkId: linkIdSchema }),
  /** A deleted design has been brought back under a new id. */
  z.strictObject({ type: z.literal('move-links'), from: idSchema, designId: idSchema }),
  z.strictObject({
    type: z.literal('read-notices'),
    noticeIds: z.array(noticeIdSchema).max(MAX_NOTICES_MARKED),
  }),
  z.strictObject({
    type: z.literal('delete-photo'),
    ...photoDeletionSchema.shape,
    /** Those that were on the photo, which may reach the server on the figure before this does. */
    designIds: z.array(idSchema).max(MAX_DESIGNS_NAMED).default([]),
  }),
  requestFinishSchema,
  cancelFinishSchema,
  setFinishConsentSchema,
]);

/** What the command did, which a repeat is told again. */
export const commandReceiptSchema = z.object({ result: z.record(z.string(), z.unknown()) });

export type ServerCommand = z.infer<typeof commandSchema>;
export type CommandOf<Type extends ServerCommand['type']> = Extract<ServerCommand, { type: Type }>;
export type CommandReceipt = z.infer<typeof commandReceiptSchema>;

/** The client that the shop must hold for the command to run. */
export function clientNamedBy(command: ServerCommand): string | undefined {
  return command.type === 'ask-for-quote' ? command.forClient?.clientId : undefined;
}

/** The designs that the account must hold for the command to run. */
export function designsNamedBy(command: ServerCommand): string[] {
  if (command.type === 'create-link') return command.gowns.map(({ designId }) => designId);
  return 'designId' in command ? [command.designId] : [];
}
