import type { Opening } from '../article.ts';

/** The blog's contents. Each guide's body is in its own file, which only its page loads. */
export const GUIDES = {
  '/blog/choosing-a-silhouette': {
    eyebrow: 'Guide · Shape',
    title: 'Choosing a Silhouette',
    lead: 'Ten shapes, and one question that tells them apart: where does the skirt leave the body?',
    look: 'classic-elegance',
  },
  '/blog/choosing-a-fabric': {
    eyebrow: 'Guide · Cloth',
    title: 'Choosing a Fabric',
    lead: 'Some cloths stand and some fall. Know which you want, and twelve choices become three or four.',
    look: 'vintage-charm',
  },
  '/blog/taking-your-measurements': {
    eyebrow: 'Guide · Fit',
    title: 'Taking Your Measurements',
    lead: 'A soft tape, a friend and a quiet half hour. Here is where the tape goes, and how to know you have it right.',
    look: 'minimalist-chic',
  },
} as const satisfies Record<string, Required<Opening>>;

export type GuidePath = keyof typeof GUIDES;

export const GUIDE_PATHS = Object.keys(GUIDES) as GuidePath[];

export const BLOG_OPENING: Opening = {
  eyebrow: 'Blog',
  title: 'Notes from the workroom',
  lead: 'What a dressmaker would tell you at a first appointment, to read before you design.',
};
