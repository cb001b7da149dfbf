import type { TrimKind, TrimPlace } from '../gown.ts';
import { type Options, words } from '../option.ts';

export const TRIM_OPTIONS: Options<TrimKind> = {
  beads: {
    label: 'Beading',
    phrase: 'beading',
    description: 'Tiny glass beads, sewn on.',
    synonyms: words('bead, beaded, beading, beadwork, seed bead, bugle bead'),
  },
  sequins: {
    label: 'Sequins',
    phrase: 'sequins',
    description: 'Small discs that catch the light.',
    synonyms: words('sequins, sequin detail, sequin trim, paillette'),
  },
  crystals: {
    label: 'Crystals',
    phrase: 'crystals',
    description: 'Cut stones that flash.',
    synonyms: words(`crystal, diamante, rhinestone, swarovski, gem, gemstone, jewel, jewelled, jeweled,
      diamond, stone`),
  },
  pearls: {
    label: 'Pearls',
    phrase: 'pearls',
    description: 'Scattered or clustered pearls.',
    synonyms: words('pearl, perl, pearl bead, pearl beading'),
  },
  embroidery: {
    label: 'Embroidery',
    phrase: 'embroidery',
    description: 'Patterns worked in thread.',
    synonyms: words(`embroidery, embroidered, threadwork, zari, zardozi, floral embroidery, dragon, phoenix`),
  },
  lace: {
    label: 'Lace appliqué',
    phrase: 'lace appliqué',
    description: 'Lace motifs laid over the cloth.',
    synonyms: words(`applique, lace applique, lace motif, lace trim, lace detail, lace detailing, lace edge,
      lace edging, lace accent, lace border, scalloped, scallop`),
  },
  flowers: {
    label: 'Flowers',
    phrase: 'flowers',
    description: 'Petals that stand out from the cloth.',
    synonyms: words(`flower, 3d flower, floral, flowery, floral applique, flower applique, petal, rosette,
      corsage, blossom`),
  },
  feathers: {
    label: 'Feathers',
    phrase: 'feathers',
    description: 'Soft plumes that move as you do.',
    synonyms: words('feather, feathered, feathery, ostrich, marabou, plume'),
  },
  bow: {
    label: 'Bow',
    phrase: 'a bow',
    description: 'A tied bow.',
    synonyms: words('bow'),
  },
  belt: {
    label: 'Belt',
    phrase: 'a belt',
    description: 'A band or sash that marks the waist.',
    synonyms:
      words(`belt, belted, sash, obi, ribbon, waistband, something at the waist, something on the waist,
      something round the waist, something around the waist, waist detail`),
  },
  glitter: {
    label: 'Glitter',
    phrase: 'glitter',
    description: 'A fine shimmer in the cloth.',
    synonyms: words('glitter, glittery, glittering, shimmer, shimmery, shimmering'),
  },
};

export const TRIM_PLACE_OPTIONS: Options<TrimPlace> = {
  bodice: {
    label: 'Bodice',
    phrase: 'on the bodice',
    description: 'Above the waist.',
    synonyms: words(
      'bodice, top, top half, top part, upper half, waist up, above the waist, upper body, corset, torso, bust',
    ),
  },
  waist: {
    label: 'Waist',
    phrase: 'at the waist',
    description: 'Round the waist seam.',
    synonyms: words('waist, waistline, waste'),
  },
  sleeves: {
    label: 'Sleeves',
    phrase: 'on the sleeves',
    description: 'Down the arms.',
    synonyms: words('sleeve, sleeved, cuff'),
  },
  skirt: {
    label: 'Skirt',
    phrase: 'on the skirt',
    description: 'Below the waist.',
    synonyms: words('skirt, bottom, bottom half, bottom part, lower half, waist down, below the waist'),
  },
  hem: {
    label: 'Hem',
    phrase: 'at the hem',
    description: 'Along the lower edge.',
    synonyms: words('hem, hemline, length, edge, round the bottom, around the bottom, along the bottom'),
  },
  train: {
    label: 'Train',
    phrase: 'on the train',
    description: 'On the cloth that trails behind.',
    synonyms: words('train, trail, tail, trane'),
  },
  'all-over': {
    label: 'All over',
    phrase: 'all over',
    description: 'From neckline to hem.',
    synonyms: words(`all over, everywhere, throughout, head to toe, top to bottom, whole dress, whole thing`),
  },
};
