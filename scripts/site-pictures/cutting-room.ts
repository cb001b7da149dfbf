// Runs in the engine's page, where there is a canvas, the house's typeface and a video encoder.
import displayFont from '@fontsource/cormorant-garamond/files/cormorant-garamond-latin-500-italic.woff2?url';
import { FILM_SIZE } from '../../src/content/home-film.ts';
import type { Figure } from '../../src/domain/figure.ts';
import type { Gown } from '../../src/domain/gown/gown.ts';
import { turnGown } from '../../src/engine/engine.ts';
import { encodeFilm } from '../../src/engine/video/encode-film.ts';
import type { Staging } from '../engine-page/engine-page.ts';

export interface Shot {
  seconds: number;
  caption: string;
  /** The caption is her words, and appears letter by letter. */
  isTyped?: boolean;
  /** A picture in base64, or a gown to turn from front to back. */
  subject: string | { figure: Figure; gown: Gown; backdrop: Staging['backdrop'] };
}

const FRAMES_PER_SECOND = 24;
const BITS_PER_SECOND = 600_000;
const DISSOLVE_SECONDS = 0.6;
const TYPING_SECONDS = 1.1;
const TURN_SECONDS = 3;
const CAPTION_HEIGHT = 84;
const { width, height } = FILM_SIZE;

const share = (value: number): number => Math.min(Math.max(value, 0), 1);
const eased = (value: number): number => (1 - Math.cos(Math.PI * share(value))) / 2;

type PictureAt = (second: number) => Promise<ImageBitmap>;

function pictureOf({ subject }: Shot): PictureAt {
  if (typeof subject === 'string') {
    const still = fetch(`data:;base64,${subject}`).then(async (response) =>
      createImageBitmap(await response.blob()),
    );
    return () => still;
  }
  const { figure, gown, backdrop } = subject;
  let last: { turn: number; picture: ImageBitmap } | undefined;
  return async (second) => {
    const turn = eased((second - DISSOLVE_SECONDS) / TURN_SECONDS) / 2;
    if (last?.turn !== turn) {
      last?.picture.close();
      last = {
        turn,
        picture: await turnGown({ kind: 'figure', figure }, gown, turn, { backdrop, size: 'preview' }),
      };
    }
    return last.picture;
  };
}

/** Raised a little, so that the caption covers floor and not hem. */
function paintPicture(context: CanvasRenderingContext2D, picture: ImageBitmap): void {
  context.drawImage(picture, 0, -CAPTION_HEIGHT / 2, width, height);
}

function paintCaption(context: CanvasRenderingContext2D, { caption, isTyped }: Shot, second: number): void {
  const text = isTyped ? `“${caption}”` : caption;
  const letters = isTyped ? Math.ceil(text.length * share(second / TYPING_SECONDS)) : text.length;
  context.fillStyle = '#231d19';
  context.fillRect(0, height - CAPTION_HEIGHT, width, CAPTION_HEIGHT);
  context.font = '36px Display';
  context.textBaseline = 'middle';
  context.fillStyle = '#faf6ef';
  const left = (width - context.measureText(text).width) / 2;
  context.fillText(text.slice(0, letters), left, height - CAPTION_HEIGHT / 2);
}

/** The film as an MP4, in base64. */
export async function cutFilm(shots: readonly Shot[]): Promise<string> {
  document.fonts.add(await new FontFace('Display', `url(${displayFont})`).load());
  const canvas = Object.assign(document.createElement('canvas'), FILM_SIZE);
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('The film has no canvas to be painted on.');
  context.imageSmoothingQuality = 'high';

  let seconds = 0;
  const reel = shots.map((shot) => {
    seconds += shot.seconds;
    return { shot, start: seconds - shot.seconds, pictureAt: pictureOf(shot) };
  });

  const paint = async (frame: number): Promise<void> => {
    const now = frame / FRAMES_PER_SECOND;
    const index = reel.findLastIndex(({ start }) => start <= now);
    const [before, current] = [reel[index - 1], reel[index]];
    if (!current) return;
    const second = now - current.start;
    // An edit shows only once its words have been typed.
    const arrival = before
      ? eased((second - (current.shot.isTyped ? TYPING_SECONDS : 0)) / DISSOLVE_SECONDS)
      : 1;
    if (before && arrival < 1) paintPicture(context, await before.pictureAt(now - before.start));
    context.globalAlpha = arrival;
    paintPicture(context, await current.pictureAt(second));
    context.globalAlpha = 1;
    paintCaption(context, current.shot, second);
  };

  const { blob, extension } = await encodeFilm({
    canvas,
    seconds,
    frameCount: Math.round(seconds * FRAMES_PER_SECOND),
    bitsPerSecond: BITS_PER_SECOND,
    paint,
    signal: new AbortController().signal,
  });
  if (extension !== 'mp4')
    throw new Error('This browser cannot write H.264. Name one that can in CHROME_PATH.');
  return btoa(
    Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
  );
}
