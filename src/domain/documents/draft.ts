import { z } from 'zod';
import type { BrideQuiz } from '../bride-quiz.ts';
import { CATEGORIES, FABRICS, gownSchema } from '../gown/gown.ts';
import { storedWearerSchema } from './photo.ts';
import { hashSchema } from './stored-picture.ts';

export const METHODS = ['prompt', 'inspiration', 'quiz'] as const;
export const INSPIRATION_INTENTS = ['exact', 'inspired'] as const;

/** How often a draft that is being typed goes to the server. */
export const DRAFT_AUTOSAVE_MS = 2000;
/** How long a draft is restored by itself, and how long a visitor's is kept. */
export const DRAFT_LIFETIME_MS = 24 * 60 * 60 * 1000;
/** Well past the longest description, so a paste that she still has to shorten is kept too. */
export const MAX_MESSAGE_LENGTH = 100_000;

/** How many she may add. A stored list may be longer, so that the limit can rise. */
export const MAX_INSPIRATION_PHOTOS = 5;

export const inspirationPhotosSchema = z.array(hashSchema).max(24);

const brideQuizSchema = z.object({
  brideType: z.string().max(40),
  prompt: z.string().max(1000),
  timestamp: z.number(),
  answers: z.record(z.string().max(40), z.string().max(200)),
}) satisfies z.ZodType<BrideQuiz>;

/** What she has put into the design page so far. */
export const draftSchema = z.object({
  message: z.string().max(MAX_MESSAGE_LENGTH).default(''),
  selectedFabric: z.enum(FABRICS).nullable().default(null),
  wearer: storedWearerSchema.nullable().default(null),
  photoConfirmed: z.boolean().default(false),
  category: z.enum(CATEGORIES).nullable().default(null),
  method: z.enum(METHODS).nullable().default(null),
  inspirationPhotos: inspirationPhotosSchema.default([]),
  inspirationIntent: z.enum(INSPIRATION_INTENTS).default('exact'),
  /** The words of each answer, by its question's id. */
  quizAnswers: z.record(z.string().max(40), z.string().max(200)).default({}),
  /** A gown from the gallery or someone's link, to be drawn exactly as it is. */
  sharedGown: gownSchema.nullable().default(null),
  /** She came from the home page's quiz. */
  brideQuiz: brideQuizSchema.nullable().default(null),
  /** She pressed Generate and was sent to sign in first. */
  generateRequested: z.boolean().default(false),
});

export type Draft = z.infer<typeof draftSchema>;
export type Method = (typeof METHODS)[number];
export type InspirationIntent = (typeof INSPIRATION_INTENTS)[number];

export const EMPTY_DRAFT: Draft = draftSchema.parse({});
