import { useEffect, useState } from 'react';
import { type CameraProblem, cameraProblemOf } from './camera-problems.ts';

export type CameraChoice = Pick<MediaTrackConstraints, 'facingMode' | 'deviceId'>;

export interface OpenCamera {
  stream: MediaStream;
  /** She sees herself in it, and so expects a mirror. */
  facesHer: boolean;
  /** The camera to switch to, if there is one. */
  other: CameraChoice | undefined;
}

/** As much as the camera has, up to a sensor's whole 4:3 frame: all of her has to fit, with her face still sharp. */
const DETAIL = { width: { ideal: 2560 }, height: { ideal: 1920 } };

async function describe(stream: MediaStream): Promise<OpenCamera> {
  const { facingMode, deviceId } = stream.getVideoTracks()[0]?.getSettings() ?? {};
  const facesHer = facingMode !== 'environment';
  const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(
    ({ kind }) => kind === 'videoinput',
  );
  const next = cameras[(cameras.findIndex((camera) => camera.deviceId === deviceId) + 1) % cameras.length];
  if (!next || cameras.length < 2) return { stream, facesHer, other: undefined };
  // A phone lists every lens, and she wants only its other side.
  const isPhone = facingMode && matchMedia('(pointer: coarse)').matches;
  const other = isPhone
    ? { facingMode: facesHer ? 'environment' : 'user' }
    : { deviceId: { exact: next.deviceId } };
  return { stream, facesHer, other };
}

/** Holds the camera for as long as the component is there. A new `choice`, even an equal one, opens it afresh. */
export function useCamera(choice: CameraChoice): { camera?: OpenCamera; problem?: CameraProblem } {
  const [state, setState] = useState<{ camera?: OpenCamera; problem?: CameraProblem }>({});

  useEffect(() => {
    const closing = new AbortController();
    const { signal } = closing;

    async function open(): Promise<void> {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { ...DETAIL, ...choice } });
      for (const track of stream.getTracks()) {
        // She may have left while the browser was asking her.
        if (signal.aborted) track.stop();
        signal.addEventListener('abort', () => track.stop());
        track.addEventListener('ended', () => setState({ problem: 'stopped' }), { signal });
      }
      const camera = await describe(stream);
      if (!signal.aborted) setState({ camera });
    }

    setState({});
    open().catch((error: unknown) => signal.aborted || setState({ problem: cameraProblemOf(error) }));
    return () => closing.abort();
  }, [choice]);

  return state;
}
