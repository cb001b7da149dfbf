import type { Scene } from '../domain/backdrop.ts';

interface HomeStep {
  title: string;
  text: string;
  /** What its picture was drawn from. An edit changes the gown of the step before. */
  words: string;
  isEdit: boolean;
  scene: Scene;
  alt: string;
}

export const STEPS_SECTION = { eyebrow: 'How It Works', title: 'Five steps to the mirror' } as const;

export const STEPS: readonly HomeStep[] = [
  {
    title: 'Upload',
    text: 'One full-length photo, which stays private. With none to hand, choose a figure of your height, size and skin tone.',
    words: 'navy crepe sheath, midi length, scoop neck, short sleeves',
    isEdit: false,
    scene: 'studio',
    alt: 'A drawn figure in an everyday navy dress',
  },
  {
    title: 'Instant Try-On',
    text: 'Describe a gown, show us one you love or take the quiz. It is drawn to your shape, front and back.',
    words: 'ivory satin a-line wedding dress, strapless sweetheart neckline',
    isEdit: false,
    scene: 'studio-blush',
    alt: 'The same figure in a strapless ivory satin gown',
  },
  {
    title: 'Style Tweaks',
    text: 'Ask for sleeves, a new neckline or a longer train, in your own words. Every version is kept.',
    words: 'v-neck with long sleeves and a fuller skirt',
    isEdit: true,
    scene: 'studio-blush',
    alt: 'The gown with a V-neck, long sleeves and a fuller skirt',
  },
  {
    title: 'Fabric Swap',
    text: 'Twelve fabrics, from mikado to tulle, each with its own weight and shine.',
    words: 'champagne, with a lace bodice and a tulle skirt',
    isEdit: true,
    scene: 'studio-sage',
    alt: 'The same cut in champagne lace and tulle',
  },
  {
    title: 'Final Render',
    text: 'Set it in a chapel, a garden or your own venue. Then download it, or share it with the people you trust.',
    words: 'add a fingertip veil',
    isEdit: true,
    scene: 'garden',
    alt: 'The finished gown and a veil, under an arch of roses',
  },
];

export const STEP_PICTURE_WIDTH = 560;

export function stepPicturePath(index: number): string {
  return `/images/site/step-${index + 1}.webp`;
}
