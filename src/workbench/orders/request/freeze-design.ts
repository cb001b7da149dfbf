import type { Design, DesignVersion } from '../../../domain/documents/design.ts';
import { parentOf } from '../../../domain/documents/design-history.ts';
import { MAX_MESSAGE_LENGTH } from '../../../domain/documents/draft.ts';
import type { StoredPicture } from '../../../domain/documents/stored-picture.ts';
import type { OrderView } from '../../../domain/orders/parts.ts';
import { encodePicture } from '../../../engine/compose/encode.ts';
import type { Picture } from '../../../engine/types.ts';
import type { LocalStore } from '../../../local/store/local-store.ts';
import type { QuoteRequest } from '../../../local/store/quotes.ts';
import { designTitle } from '../../design-title.ts';
import { drawView, openDrawOptions } from '../../draw-view.ts';
import { loadEngine, openWearer } from '../../engine-access.ts';

const QUARTER_TURN = 0.25;
const MAX_UNKNOWN_WORDS = 200;

interface Watcher {
  signal: AbortSignal;
  onDrawing(view: OrderView): void;
}

/** A copy of one version for a quote. It draws the side, and whichever other picture has been let go. */
export async function freezeDesign(
  store: LocalStore,
  design: Design,
  version: DesignVersion,
  { signal, onDrawing }: Watcher,
): Promise<QuoteRequest['design']> {
  const { gown, backdrop } = version;

  async function drawSide(): Promise<Picture> {
    const { turnGown } = await loadEngine();
    const options = await openDrawOptions(store, gown, { backdrop, size: 'full', signal });
    const wearer = await openWearer(store, design.wearer);
    const frame = await turnGown(wearer, gown, QUARTER_TURN, { ...options, isStill: true });
    const canvas = new OffscreenCanvas(frame.width, frame.height);
    canvas.getContext('2d')?.drawImage(frame, 0, 0);
    frame.close();
    return encodePicture(canvas);
  }

  async function pictureOf(view: OrderView): Promise<StoredPicture> {
    const stored = view !== 'side' && version[view];
    if (stored) return stored;
    onDrawing(view);
    const picture = await (view === 'side'
      ? drawSide()
      : drawView(store, design.wearer, gown, view, { backdrop, signal }));
    signal.throwIfAborted();
    return store.pictures.add(picture, { thumbnail: view === 'front' });
  }

  const lineage = lineageOf(design, version);
  const words = lineage.map(({ prompt }) => prompt).filter(Boolean);
  return {
    designId: design.id,
    versionId: version.id,
    title: designTitle({ ...design, currentVersionId: version.id }),
    words: words.join('\n').slice(0, 2 * MAX_MESSAGE_LENGTH),
    unknownWords: [...new Set(lineage.flatMap(({ unknownWords }) => unknownWords))].slice(
      0,
      MAX_UNKNOWN_WORDS,
    ),
    gown,
    pictures: {
      front: await pictureOf('front'),
      side: await pictureOf('side'),
      back: await pictureOf('back'),
    },
  };
}

/** The versions that led to this one, oldest first. */
function lineageOf(design: Design, version: DesignVersion): DesignVersion[] {
  const lineage = new Set([version]);
  for (const each of lineage) lineage.add(parentOf(design, each) ?? each);
  return [...lineage].reverse();
}
