import { z } from 'zod';

export const MIN_PASSWORD_LENGTH = 6;
export const MAX_PASSWORD_LENGTH = 128;

const INVALID_EMAIL = 'Please enter a valid email address.';

// Phone keyboards add a capital and a trailing space.
const emailSchema = z.string().trim().toLowerCase().max(254, INVALID_EMAIL).check(z.email(INVALID_EMAIL));
const passwordSchema = z
  .string()
  .max(MAX_PASSWORD_LENGTH, `Your password can have at most ${MAX_PASSWORD_LENGTH} characters.`);

export const signInSchema = z.object({
  email: emailSchema,
  password: passwordSchema.min(1, 'Please enter your password.'),
});

export const signUpSchema = z.object({
  name: z
    .string()
    .trim()
    .min(1, 'Please enter your name.')
    .max(200, 'Your name can have at most 200 characters.'),
  email: emailSchema,
  password: passwordSchema.min(
    MIN_PASSWORD_LENGTH,
    `Your password needs at least ${MIN_PASSWORD_LENGTH} characters.`,
  ),
});

export const accountSchema = z.object({ id: z.string(), name: z.string(), email: z.string() });
export const signedInSchema = z.object({ user: accountSchema });

export type Account = z.infer<typeof accountSchema>;
export type SignIn = z.infer<typeof signInSchema>;
export type SignUp = z.infer<typeof signUpSchema>;
