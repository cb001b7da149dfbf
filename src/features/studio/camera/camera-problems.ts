export const CAMERA_PROBLEMS = {
  insecure:
    'Browsers allow the camera only on a secure (https) address, and this one is not. Choose a photo instead.',
  unsupported:
    "This browser can't use the camera. Open this page in a current Chrome, Safari or Firefox, or choose a photo instead.",
  denied:
    "The camera is blocked for this site. Allow it in your browser's or device's settings and try again, or choose a photo instead.",
  missing: "We couldn't find a camera on this device. Connect one and try again, or choose a photo instead.",
  busy: "The camera wouldn't start. Close any other app that is using it and try again, or choose a photo instead.",
  stopped: 'The camera stopped. Check that it is still connected and try again, or choose a photo instead.',
} as const;

export type CameraProblem = keyof typeof CAMERA_PROBLEMS;

const BY_ERROR_NAME: Record<string, CameraProblem | undefined> = {
  NotAllowedError: 'denied',
  SecurityError: 'denied',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
  NotSupportedError: 'unsupported',
};

export function cameraProblemOf(error: unknown): CameraProblem {
  if (!isSecureContext) return 'insecure';
  if (!navigator.mediaDevices?.getUserMedia) return 'unsupported';
  return BY_ERROR_NAME[(error as { name?: string } | null)?.name ?? ''] ?? 'busy';
}
