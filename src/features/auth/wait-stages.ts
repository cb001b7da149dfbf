const MINUTE_MS = 60_000;

export interface WaitStage {
  fromMs: number;
  label: string;
  /** What its button does. With none, the button is disabled. */
  action?: 'reload' | 'resend';
  /** How often to look for a session. With none, the looking has stopped. */
  pollMs?: number;
}

const WAIT_STAGES = [
  { fromMs: 0, label: 'Check Email to Continue', pollMs: 2000 },
  { fromMs: 2 * MINUTE_MS, label: 'Confirmed? Click to Reload', action: 'reload', pollMs: 2000 },
  { fromMs: 5 * MINUTE_MS, label: 'Resend Confirmation Email', action: 'resend', pollMs: 30_000 },
  { fromMs: 30 * MINUTE_MS, label: 'Refresh Page to Continue', action: 'reload' },
] as const satisfies WaitStage[];

export function stageAt(elapsedMs: number): WaitStage {
  return WAIT_STAGES.findLast(({ fromMs }) => fromMs <= elapsedMs) ?? WAIT_STAGES[0];
}
