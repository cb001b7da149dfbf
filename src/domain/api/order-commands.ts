import { z } from 'zod';
import { forClientSchema } from '../boutique/commands.ts';
import { storedPictureSchema } from '../documents/stored-picture.ts';
import { addressSchema, frozenDesignSchema, orderIdSchema, quoteIdSchema } from '../orders/parts.ts';
import { wishesSchema } from '../orders/quote.ts';
import { herQuoteStepSchema, newClaimSchema } from '../orders/steps.ts';

/** What she can queue about quotes and orders. None of it moves money. */
export const ORDER_COMMANDS = [
  /** It carries the Gown itself, so it stands even if the design is deleted before it is sent. */
  z.strictObject({
    type: z.literal('ask-for-quote'),
    quoteId: quoteIdSchema,
    design: frozenDesignSchema.extend({
      pictures: z.object({
        front: storedPictureSchema,
        side: storedPictureSchema,
        back: storedPictureSchema,
      }),
    }),
    ...wishesSchema.shape,
    address: addressSchema,
    /** From a boutique. Without it, the shop pays for a client's design. */
    forClient: forClientSchema.optional(),
  }),
  z.strictObject({ type: z.literal('reply-to-quote'), quoteId: quoteIdSchema, step: herQuoteStepSchema }),
  z.strictObject({ type: z.literal('open-claim'), orderId: orderIdSchema, ...newClaimSchema.shape }),
] as const;
