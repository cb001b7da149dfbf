export const FILM_SIZE = { width: 640, height: 960 } as const;
export const FILM_PATH = '/video/toile.mp4';
export const FILM_POSTER_PATH = '/images/site/film-poster.webp';

/** A description and two edits. The film shows what the studio makes of these very words. */
export const FILM_WORDS = [
  'An ivory satin A-line, strapless',
  'Make it a ball gown, off the shoulder',
  'In blush tulle, with a sweep train',
] as const;

/** The film has no sound, so these are also its text alternative. */
export const FILM_CHAPTERS = [
  { second: 0, title: 'Say it', text: `“${FILM_WORDS[0]}” is typed, and the gown is drawn.` },
  {
    second: 3.5,
    title: 'Change it',
    text: 'Two more sentences make it a ball gown, then blush tulle with a train.',
  },
  { second: 10.5, title: 'Turn around', text: 'The same gown turns on a roof terrace, to show its back.' },
  {
    second: 15.5,
    title: 'Take it anywhere',
    text: 'Other gowns, on other figures: in a chapel, in a garden, by the sea and in a ballroom.',
  },
] as const;

export const FILM_SECTION = {
  eyebrow: 'The film',
  title: 'From a sentence to a gown',
  lead: 'Every frame was drawn by the studio you are about to use. Here it dresses a figure; with your photo, it dresses you.',
  failure: 'The film could not be played. It needs a connection; the chapters here say what it shows.',
} as const;
