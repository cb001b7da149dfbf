import { clsx } from 'clsx';
import { SwitchCamera } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { attempt } from '../../../workbench/attempt.ts';
import { RoundButton } from '../../../workbench/round-button.tsx';
import { Segmented } from '../../../workbench/segmented.tsx';
import { PoseOutline } from './pose-outline.tsx';
import type { CameraChoice, OpenCamera } from './use-camera.ts';
import { useCountdown } from './use-countdown.ts';

const TIMERS = [
  { value: 0, label: 'Off' },
  { value: 3, label: '3 s' },
  { value: 10, label: '10 s' },
];

const QUALITY = 0.95;

/** The frame as the camera gives it. Only the view on screen is mirrored. */
async function capture(video: HTMLVideoElement): Promise<File> {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: video.videoWidth,
    height: video.videoHeight,
  });
  canvas.getContext('2d')?.drawImage(video, 0, 0);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', QUALITY));
  if (!blob) throw new Error('The camera gave no picture.');
  return new File([blob], 'camera.jpg', { type: blob.type });
}

interface LiveViewProps {
  camera: OpenCamera;
  timerSeconds: number;
  onTimer: (seconds: number) => void;
  onSwitch: (choice: CameraChoice) => void;
  onTaken: (photo: File) => void;
}

export function LiveView({ camera, timerSeconds, onTimer, onSwitch, onTaken }: LiveViewProps): ReactElement {
  const { stream, facesHer, other } = camera;
  const video = useRef<HTMLVideoElement>(null);
  /** Width over height, once the camera has given a picture. */
  const [aspect, setAspect] = useState<number>();
  const { left, start, cancel } = useCountdown(
    () => video.current && attempt(capture(video.current).then(onTaken)),
  );
  const isCounting = left !== null;

  useEffect(() => {
    if (video.current) video.current.srcObject = stream;
  }, [stream]);

  return (
    <>
      <div className="relative grid min-h-40 flex-1 place-items-center [container-type:size]">
        <div
          style={{ aspectRatio: aspect, width: `min(100cqw, ${100 * (aspect ?? 1)}cqh)` }}
          className="relative"
        >
          <video
            ref={video}
            aria-label="Live view from your camera"
            autoPlay
            muted
            playsInline
            // Turning a phone changes its shape.
            onResize={({ currentTarget }) =>
              setAspect(currentTarget.videoWidth / currentTarget.videoHeight || undefined)
            }
            className={clsx('absolute size-full', facesHer && '-scale-x-100')}
          />
          {aspect && <PoseOutline />}
        </div>
        <p
          role="timer"
          aria-live="assertive"
          className="absolute top-0 left-[4%] text-[min(45cqh,40cqw)] leading-none font-medium tabular-nums text-shadow-[0_0_0.1em] text-shadow-ink"
        >
          {left}
        </p>
      </div>
      <div className="mx-auto w-full max-w-md space-y-3 px-5 py-4">
        <p className="text-center text-sm">Step back until you fit the outline from head to feet.</p>
        <div className="flex items-center gap-3">
          <span aria-hidden className="eyebrow">
            Timer
          </span>
          <Segmented
            dark
            label="Timer"
            options={TIMERS}
            value={timerSeconds}
            onChange={onTimer}
            className="grow"
          />
          {other && <RoundButton label="Switch camera" icon={SwitchCamera} onClick={() => onSwitch(other)} />}
        </div>
        <Button
          look="light"
          disabled={!aspect}
          onClick={() => (isCounting ? cancel() : start(timerSeconds))}
          className="w-full"
        >
          {isCounting ? 'Stop the timer' : 'Take the photo'}
        </Button>
      </div>
    </>
  );
}
