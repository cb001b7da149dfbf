import type { ReactElement } from 'react';
import { EngineError } from '../../engine/engine-error.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { Failure } from '../../workbench/failure.ts';
import type { PhotoAttempt } from './use-photo-attempt.ts';

/** Faults of the moment and not of the photo, so the same file may pass next time. */
const WORTH_RETRYING: readonly Failure['code'][] = [
  'heic-unavailable',
  'models-unavailable',
  'draw-failed',
  'storage-full',
  'storage-unavailable',
  'unexpected',
];

interface PhotoProblemProps {
  attempt: Extract<PhotoAttempt, { stage: 'choosing' | 'refused' }>;
  hasEarlierPhoto: boolean;
  onTryFile: (file: Blob, shrink: boolean) => void;
  onPickAnother: () => void;
  onUseCamera: () => void;
  onUseFigure: () => void;
  onKeepEarlier: () => void;
}

/** What is wrong with a photo, and every way on from it. */
export function PhotoProblem(props: PhotoProblemProps): ReactElement {
  const { attempt, hasEarlierPhoto, onTryFile, onPickAnother, onUseCamera, onUseFigure, onKeepEarlier } =
    props;
  const { code, message } = attempt.failure ?? new EngineError('several-people');
  const file = attempt.stage === 'refused' ? attempt : undefined;
  const canShrink = code === 'too-large';
  const canRetry = file && (canShrink || WORTH_RETRYING.includes(code));

  return (
    <Notice
      tone="problem"
      actions={
        <>
          {canRetry && (
            <Button onClick={() => onTryFile(file.file, canShrink || file.shrink)} className="w-full">
              {canShrink ? 'Shrink it for me' : 'Try Again'}
            </Button>
          )}
          <Button look={file && !canRetry ? 'solid' : 'outline'} onClick={onPickAnother}>
            Try another photo
          </Button>
          <Button look="outline" onClick={onUseCamera}>
            Use the camera
          </Button>
          <Button look="outline" onClick={onUseFigure}>
            Use a figure
          </Button>
          {hasEarlierPhoto && (
            <Button look="outline" onClick={onKeepEarlier}>
              Keep my earlier photo
            </Button>
          )}
        </>
      }
    >
      {message}
    </Notice>
  );
}
