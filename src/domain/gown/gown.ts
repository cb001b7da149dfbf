import { z } from 'zod';

export const CATEGORIES = ['wedding', 'evening', 'cocktail'] as const;
export const SILHOUETTES = [
  'ball-gown',
  'a-line',
  'fit-and-flare',
  'trumpet',
  'mermaid',
  'sheath',
  'column',
  'slip',
  'empire',
  'shift',
] as const;
export const NECKLINES = [
  'sweetheart',
  'straight',
  'v',
  'plunge',
  'scoop',
  'square',
  'bateau',
  'jewel',
  'high',
  'mandarin',
  'halter',
  'off-shoulder',
  'one-shoulder',
  'cowl',
  'illusion',
  'queen-anne',
] as const;
export const SLEEVE_LENGTHS = ['none', 'cap', 'short', 'elbow', 'three-quarter', 'long'] as const;
export const SLEEVE_SHAPES = ['fitted', 'puff', 'bishop', 'bell', 'flutter'] as const;
export const STRAPS = ['none', 'spaghetti', 'wide'] as const;
export const WAISTS = ['natural', 'empire', 'dropped', 'basque'] as const;
export const BACKS = ['closed', 'v', 'scoop', 'low', 'keyhole', 'illusion'] as const;
export const CLOSURES = ['zip', 'buttons', 'lace-up'] as const;
export const HEMS = ['mini', 'knee', 'midi', 'tea', 'ankle', 'floor', 'high-low'] as const;
export const SKIRT_TREATMENTS = ['plain', 'gathered', 'pleated', 'tiered', 'ruffled', 'ruched'] as const;
/** Left and right are the wearer's. */
export const SLITS = ['none', 'left', 'right', 'centre'] as const;
export const FABRICS = [
  'satin',
  'mikado',
  'charmeuse',
  'crepe',
  'chiffon',
  'organza',
  'tulle',
  'taffeta',
  'velvet',
  'brocade',
  'sequin',
  'lace',
] as const;
export const TRIM_KINDS = [
  'beads',
  'sequins',
  'crystals',
  'pearls',
  'embroidery',
  'lace',
  'flowers',
  'feathers',
  'bow',
  'belt',
  'glitter',
] as const;
export const TRIM_PLACES = ['bodice', 'waist', 'sleeves', 'skirt', 'hem', 'train', 'all-over'] as const;

export const CAPES = ['elbow', 'floor'] as const;
export const GLOVES = ['wrist', 'elbow', 'opera'] as const;

export const MAX_TRAIN_CM = 500;
export const MAX_VEIL_CM = 500;
export const MAX_TRIMS = 24;

const share = z.number().min(0).max(1);

export const colourSchema = z.object({
  name: z
    .string()
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/)
    .max(40),
  hex: z.string().regex(/^#[0-9A-Fa-f]{6}$/),
});

export const trimSchema = z.object({ kind: z.enum(TRIM_KINDS), where: z.enum(TRIM_PLACES), density: share });

/** The one record of a design: every input writes it, and every picture, price and paper reads it. */
export const gownSchema = z.object({
  version: z.literal(1),
  category: z.enum(CATEGORIES),
  silhouette: z.enum(SILHOUETTES),
  neckline: z.enum(NECKLINES),
  sleeves: z.object({ length: z.enum(SLEEVE_LENGTHS), shape: z.enum(SLEEVE_SHAPES), sheer: z.boolean() }),
  straps: z.enum(STRAPS),
  waist: z.enum(WAISTS),
  back: z.enum(BACKS),
  closure: z.enum(CLOSURES),
  hem: z.enum(HEMS),
  /** Fabric lying on the floor behind the hem; 0 for none. */
  trainCm: z.number().int().min(0).max(MAX_TRAIN_CM),
  /** Measured from the comb; 0 for none. */
  veilCm: z.number().int().min(0).max(MAX_VEIL_CM),
  skirt: z.object({
    treatment: z.enum(SKIRT_TREATMENTS),
    /** Relative to the silhouette: 0.5 is its usual volume. */
    fullness: share,
    slit: z.enum(SLITS),
    pockets: z.boolean(),
    overskirt: z.boolean(),
  }),
  fabrics: z.object({ bodice: z.enum(FABRICS), skirt: z.enum(FABRICS) }),
  colour: colourSchema,
  trims: z.array(trimSchema).max(MAX_TRIMS),
  /** What shows through lace and sheer layers. Without it, the lining matches the gown. */
  lining: colourSchema.optional(),
  cape: z.enum(CAPES).optional(),
  gloves: z.enum(GLOVES).optional(),
  headscarf: z.literal(true).optional(),
  /** The content hash of a square swatch, which is repeated over the gown in place of its plain colour. */
  pattern: z
    .string()
    .regex(/^[0-9a-f]{64}$/)
    .optional(),
});

export type Gown = z.infer<typeof gownSchema>;
export type Colour = z.infer<typeof colourSchema>;
export type Trim = z.infer<typeof trimSchema>;
export type Category = Gown['category'];
export type Silhouette = Gown['silhouette'];
export type Neckline = Gown['neckline'];
export type SleeveLength = Gown['sleeves']['length'];
export type SleeveShape = Gown['sleeves']['shape'];
export type Straps = Gown['straps'];
export type Waist = Gown['waist'];
export type Back = Gown['back'];
export type Closure = Gown['closure'];
export type Hem = Gown['hem'];
export type SkirtTreatment = Gown['skirt']['treatment'];
export type Slit = Gown['skirt']['slit'];
export type Fabric = Gown['fabrics']['skirt'];
export type TrimKind = Trim['kind'];
export type TrimPlace = Trim['where'];
export type Cape = NonNullable<Gown['cape']>;
export type Gloves = NonNullable<Gown['gloves']>;
