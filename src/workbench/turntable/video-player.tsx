import { Download, Maximize, Play } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { useMediaQuery } from '../../ui/use-media-query.ts';
import { useObjectUrl } from '../../ui/use-object-url.ts';
import { RoundButton } from '../round-button.tsx';

interface VideoPlayerProps {
  blob: Blob;
  note: string;
  /** Left out where nothing may be saved. */
  onDownload?: () => void;
}

/** An iPhone has only its own way to fill the screen. */
type Player = HTMLVideoElement & { webkitEnterFullscreen?(): void };

export function VideoPlayer({ blob, note, onDownload }: VideoPlayerProps): ReactElement {
  const player = useRef<Player>(null);
  const url = useObjectUrl(blob);
  const isStill = useMediaQuery('(prefers-reduced-motion: reduce)');
  const [isPlaying, setPlaying] = useState(false);

  function toggle(): void {
    // Filling the screen, it has the browser's own controls, which would be undone here.
    if (document.fullscreenElement) return;
    if (isPlaying) player.current?.pause();
    else player.current?.play().catch(console.error);
  }

  function fillScreen(): void {
    if (document.fullscreenEnabled) player.current?.requestFullscreen().catch(console.error);
    else player.current?.webkitEnterFullscreen?.();
  }

  return (
    <>
      <button
        type="button"
        aria-label={isPlaying ? 'Pause video' : 'Play video'}
        onClick={toggle}
        className="relative mx-3 min-h-40 flex-1"
      >
        <video
          ref={player}
          src={url ?? undefined}
          autoPlay={!isStill}
          loop
          muted
          playsInline
          controlsList="nodownload"
          onPlay={() => setPlaying(true)}
          onPause={() => setPlaying(false)}
          className="absolute inset-0 size-full object-contain"
        />
        {!isPlaying && (
          <span className="absolute inset-0 m-auto grid size-16 place-items-center rounded-full bg-ink/70">
            <Play aria-hidden strokeWidth={1.4} className="size-6" />
          </span>
        )}
      </button>
      <div className="flex flex-col items-center gap-2.5 px-5 py-4 text-center text-xs text-balance">
        <div className="flex items-center gap-3">
          {onDownload && (
            <Button look="light" onClick={onDownload}>
              <Download aria-hidden /> Download
            </Button>
          )}
          <RoundButton label="Fullscreen" icon={Maximize} onClick={fillScreen} />
        </div>
        <p>Click video to play/pause • ESC to close{onDownload && ' • Download to save'}</p>
        <p className="text-gilt">{note}</p>
      </div>
    </>
  );
}
