import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { LookId } from '../../src/content/gallery.ts';
import {
  FILM_CHAPTERS,
  FILM_PATH,
  FILM_POSTER_PATH,
  FILM_SIZE,
  FILM_WORDS,
} from '../../src/content/home-film.ts';
import type { Figure } from '../../src/domain/figure.ts';
import type { Gown } from '../../src/domain/gown/gown.ts';
import { readGown } from '../../src/language/read-gown.ts';
import type { EnginePage } from '../engine-page/engine-page.ts';
import type { cutFilm, Shot } from './cutting-room.ts';
import { modelFile, publish } from './files.ts';

/** What the engine's page offers. */
declare function loadCuttingRoom(): Promise<{ cutFilm: typeof cutFilm }>;

const FIGURE: Figure = { heightCm: 172, usSize: 10, skinHex: '#925F41' };
const STUDIO = { kind: 'scene', scene: 'studio-charcoal' } as const;
const TERRACE = { kind: 'scene', scene: 'city-night' } as const;
const ELSEWHERE: [LookId, caption: string][] = [
  ['royal-splendor', 'For the aisle'],
  ['garden-party', 'For the garden'],
  ['bohemian-dream', 'For the sea'],
  ['gala-night', 'For the night'],
  ['classic-elegance', 'See yourself in your dream dress'],
];
const ELSEWHERE_SECONDS = 2;

export async function drawFilm(engine: EnginePage): Promise<void> {
  const [, , turning, travelling] = FILM_CHAPTERS;
  const shots: Shot[] = [];
  let gown: Gown | undefined;
  for (const caption of FILM_WORDS) {
    gown = readGown(caption, { gown }).gown;
    const { image } = await engine.draw(FIGURE, gown, 'front', 'full', { backdrop: STUDIO });
    shots.push({
      seconds: turning.second / FILM_WORDS.length,
      caption,
      isTyped: true,
      subject: image.toString('base64'),
    });
  }
  if (!gown) throw new Error('The film has no words to draw.');
  shots.push({
    seconds: travelling.second - turning.second,
    caption: 'Now turn around',
    subject: { figure: FIGURE, gown, backdrop: TERRACE },
  });
  for (const [id, caption] of ELSEWHERE) {
    shots.push({ seconds: ELSEWHERE_SECONDS, caption, subject: await readFile(modelFile(id), 'base64') });
  }

  const poster = await engine.draw(FIGURE, gown, 'back', 'full', { backdrop: TERRACE });
  await publish(
    FILM_POSTER_PATH,
    await sharp(poster.image).resize(FILM_SIZE.width).webp({ quality: 80 }).toBuffer(),
  );
  const film = await engine.page.evaluate(async (shots) => (await loadCuttingRoom()).cutFilm(shots), shots);
  await publish(FILM_PATH, Buffer.from(film, 'base64'));
}
