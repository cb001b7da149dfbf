import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { StoredBackdrop } from '../../domain/backdrop.ts';
import type { Design } from '../../domain/documents/design.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { useObjectUrl } from '../../ui/use-object-url.ts';
import { drawView } from '../../workbench/draw-view.ts';

interface TakePictureProps {
  store: LocalStore;
  design: Design;
  gown: Gown;
  backdrop: StoredBackdrop | undefined;
}

/** Drawn when it scrolls into view and stored nowhere, so a take she never looks at costs nothing. */
export function TakePicture({ store, design, gown, backdrop }: TakePictureProps): ReactElement {
  const frame = useRef<HTMLSpanElement>(null);
  const [blob, setBlob] = useState<Blob | null>();
  const url = useObjectUrl(blob);

  const draw = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    try {
      setBlob(
        (await drawView(store, design.wearer, gown, 'front', { size: 'preview', backdrop, signal })).blob,
      );
    } catch (error) {
      if (signal.aborted) return;
      console.warn('A take could not be drawn', error);
      setBlob(null);
    }
  });

  useEffect(() => {
    const leaving = new AbortController();
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      void draw(leaving.signal);
    });
    if (frame.current) observer.observe(frame.current);
    return () => {
      observer.disconnect();
      leaving.abort();
    };
  }, []);

  return (
    <span
      ref={frame}
      className="flex aspect-2/3 flex-col items-center justify-center gap-4 bg-linen text-center text-xs text-muted"
    >
      {url ? (
        <img src={url} alt="" className="size-full animate-appear object-contain" />
      ) : (
        <GownSketch className={blob === null ? 'h-1/3 text-edge' : 'h-1/2 animate-breathe text-accent'} />
      )}
      {blob === null && "We couldn't draw this one."}
    </span>
  );
}
