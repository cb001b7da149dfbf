import { z } from 'zod';
import { PROVIDERS } from '../sign-in-providers.ts';
import { emailSchema, nameSchema, newPasswordSchema, passwordSchema } from './account.ts';

export const CODE_LENGTH = 6;

const INVALID_CODE = `Please enter the ${CODE_LENGTH} digits from the email.`;

// People copy a code with its spaces, and some keyboards type full-width digits.
const codeSchema = z
  .string()
  .max(40, INVALID_CODE)
  .overwrite((typed) => typed.normalize('NFKC').replace(/[\s\p{Pd}\p{Cf}]/gu, ''))
  .regex(new RegExp(`^\\d{${CODE_LENGTH}}$`), INVALID_CODE);
const tokenSchema = z.string().trim().min(1, 'This link is incomplete.').max(200, 'This link is not ours.');
const currentPasswordSchema = passwordSchema.optional().describe('Needed if the account has a password');
const elsewherePasswordSchema = passwordSchema
  .optional()
  .describe('Needed anywhere but in the browser that asked for the mail');

export const signInOptionsSchema = z.object({ providers: z.array(z.enum(PROVIDERS)), mail: z.boolean() });
export const awaitingConfirmationSchema = z.object({
  awaitingConfirmation: z.literal(true),
  email: z.string(),
});

export const addressSchema = z.object({ email: emailSchema });
export const confirmLinkSchema = z.object({ token: tokenSchema, password: elsewherePasswordSchema });
export const confirmCodeSchema = z.object({
  email: emailSchema,
  code: codeSchema,
  password: elsewherePasswordSchema,
});
export const resetPasswordSchema = z.object({ token: tokenSchema, password: newPasswordSchema });

export const socialSignInSchema = z.object({
  provider: z.enum(PROVIDERS),
  redirect: z.string().max(2000).default('/').describe('The path of ours at which she arrives, signed in'),
});
export const consentPageSchema = z.object({ url: z.string() });

export const changeNameSchema = z.object({ name: nameSchema });
export const changePasswordSchema = z.object({
  currentPassword: currentPasswordSchema,
  newPassword: newPasswordSchema,
});
export const changeEmailSchema = z.object({ email: emailSchema, password: currentPasswordSchema });
export const newEmailCodeSchema = z.object({ code: codeSchema });

export const deviceSessionsSchema = z.object({
  sessions: z.array(
    z.object({
      id: z.string(),
      isCurrent: z.boolean(),
      device: z.string().describe('Such as "Safari on iPhone"'),
      signedInAt: z.string(),
      lastActiveAt: z.string().describe('To within a day'),
    }),
  ),
});

export type SignInOptions = z.infer<typeof signInOptionsSchema>;
export type DeviceSession = z.infer<typeof deviceSessionsSchema>['sessions'][number];
