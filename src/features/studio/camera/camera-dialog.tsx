import { type ComponentProps, type ReactElement, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Spinner } from '../../../ui/spinner.tsx';
import { useObjectUrl } from '../../../ui/use-object-url.ts';
import { StageDialog } from '../../../workbench/stage-dialog.tsx';
import { CAMERA_PROBLEMS } from './camera-problems.ts';
import { LiveView } from './live-view.tsx';
import { type CameraChoice, useCamera } from './use-camera.ts';

const FRONT_CAMERA: CameraChoice = { facingMode: 'user' };
/** Time to prop up a phone and walk back. */
const DEFAULT_TIMER_SECONDS = 10;

interface ViewfinderProps extends Omit<ComponentProps<typeof LiveView>, 'camera'> {
  choice: CameraChoice;
  onChooseFile: () => void;
}

/** The camera is on only while this is rendered. */
function Viewfinder({ choice, onChooseFile, ...view }: ViewfinderProps): ReactElement {
  const { camera, problem } = useCamera(choice);
  if (camera) return <LiveView camera={camera} {...view} />;
  if (!problem) {
    return (
      <p role="status" className="m-auto flex items-center gap-3 px-5 text-sm">
        <Spinner /> Starting the camera. Allow it if your browser asks.
      </p>
    );
  }
  const actions = (
    <>
      <Button onClick={onChooseFile}>Choose a photo</Button>
      {problem !== 'insecure' && problem !== 'unsupported' && (
        <Button look="outline" onClick={() => view.onSwitch({ ...FRONT_CAMERA })}>
          Try Again
        </Button>
      )}
    </>
  );
  return (
    <div className="m-auto max-w-lg px-5 text-ink [--focus-ring:var(--color-accent)]">
      <Notice tone="problem" actions={actions}>
        {CAMERA_PROBLEMS[problem]}
      </Notice>
    </div>
  );
}

function Review({
  photo,
  onRetake,
  onKeep,
}: {
  photo: File;
  onRetake: () => void;
  onKeep: () => void;
}): ReactElement {
  const url = useObjectUrl(photo);
  return (
    <>
      <div className="relative min-h-40 flex-1">
        {url && <img src={url} alt="What you took" className="absolute size-full object-contain" />}
      </div>
      <div className="mx-auto flex w-full max-w-md items-center gap-7 px-5 py-4">
        <Button look="link" onClick={onRetake}>
          Retake
        </Button>
        <Button look="light" autoFocus onClick={onKeep} className="grow">
          Keep this photo
        </Button>
      </div>
    </>
  );
}

interface CameraDialogProps {
  onPhoto: (photo: File) => void;
  onChooseFile: () => void;
  onClose: () => void;
}

export function CameraDialog({ onPhoto, onChooseFile, onClose }: CameraDialogProps): ReactElement {
  const [choice, setChoice] = useState(FRONT_CAMERA);
  const [timerSeconds, setTimer] = useState(DEFAULT_TIMER_SECONDS);
  const [taken, setTaken] = useState<File | null>(null);

  function closeAnd(next: () => void): void {
    onClose();
    next();
  }

  return (
    <StageDialog
      dark
      title="Take Your Photo"
      description="Prop up the camera, set the timer and stand where it sees all of you."
      onClose={onClose}
    >
      {taken ? (
        <Review photo={taken} onRetake={() => setTaken(null)} onKeep={() => closeAnd(() => onPhoto(taken))} />
      ) : (
        <Viewfinder
          choice={choice}
          timerSeconds={timerSeconds}
          onTimer={setTimer}
          onSwitch={setChoice}
          onTaken={setTaken}
          onChooseFile={() => closeAnd(onChooseFile)}
        />
      )}
    </StageDialog>
  );
}
