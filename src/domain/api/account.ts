import { z } from 'zod';
import { ROLES } from '../roles.ts';
import { PROVIDERS } from '../sign-in-providers.ts';

export const MIN_PASSWORD_LENGTH = 6;
export const MAX_PASSWORD_LENGTH = 128;

const INVALID_EMAIL = 'Please enter a valid email address.';

// Phone keyboards add a capital and a trailing space.
export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, INVALID_EMAIL)
  .check(z.email(INVALID_EMAIL));
export const passwordSchema = z
  .string()
  .max(MAX_PASSWORD_LENGTH, `Your password can have at most ${MAX_PASSWORD_LENGTH} characters.`);

export const signInSchema = z.object({
  email: emailSchema,
  password: passwordSchema.min(1, 'Please enter your password.'),
});

export const nameSchema = z
  .string()
  .trim()
  .min(1, 'Please enter your name.')
  .max(200, 'Your name can have at most 200 characters.');

export const newPasswordSchema = passwordSchema.min(
  MIN_PASSWORD_LENGTH,
  `Your password needs at least ${MIN_PASSWORD_LENGTH} characters.`,
);

export const signUpSchema = z.object({ name: nameSchema, email: emailSchema, password: newPasswordSchema });

export const accountSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().describe('Empty if she came through a provider that gave none'),
  role: z.enum(ROLES).default('customer'),
});
export const signedInSchema = z.object({ user: accountSchema });

/** How an account signs in. It is asked for when needed, and not kept on the device. */
export const signInDetailsSchema = z.object({
  email: accountSchema.shape.email,
  emailConfirmed: z.boolean(),
  pendingEmail: z.string().nullable().describe('A new address that awaits its link or code'),
  hasPassword: z.boolean(),
  providers: z.array(z.enum(PROVIDERS)),
  createdAt: z.string(),
});

export type Account = z.infer<typeof accountSchema>;
export type SignInDetails = z.infer<typeof signInDetailsSchema>;
export type SignIn = z.infer<typeof signInSchema>;
export type SignUp = z.infer<typeof signUpSchema>;
