import type { DesignRequest } from './design-request.ts';

export const PHASE_PERCENT = {
  initializing: 5,
  analyzing: 10,
  'generating-front': 25,
  'front-complete': 50,
  'generating-back': 60,
  'back-complete': 80,
  finalizing: 90,
  complete: 100,
} as const;

/** Following one photo exactly has three more phases. */
const EXACT_PHASE_PERCENT = {
  initializing: 5,
  analyzing: 10,
  'isolating-dress': 20,
  'removing-background': 35,
  'replacing-clothing': 45,
  'generating-front': 55,
  'front-complete': 65,
  'generating-back': 75,
  'back-complete': 85,
  finalizing: 95,
  complete: 100,
} as const;

export type Phase = keyof typeof EXACT_PHASE_PERCENT;

/** The kind of run, which sets its phases, their pace and their messages. */
export type Course = 'prompt' | 'quiz' | 'exact' | 'inspired';

export function courseOf({ method, inspirationIntent }: DesignRequest): Course {
  return method === 'inspiration' ? inspirationIntent : method;
}

function percentOf(phase: Phase, course: Course): number {
  const percents: Partial<Record<Phase, number>> = course === 'exact' ? EXACT_PHASE_PERCENT : PHASE_PERCENT;
  return percents[phase] ?? PHASE_PERCENT.analyzing;
}

const SLOW_PHASES: readonly Phase[] = ['initializing', 'analyzing', 'generating-front'];
const SLOW_EASE_MS = 5000;
const QUICK_EASE_MS = 1000;
const EXACT_FRONT_EASE_MS = 15_000;

function easeMsOf(phase: Phase, course: Course): number {
  if (course === 'exact' && phase === 'generating-front') return EXACT_FRONT_EASE_MS;
  return SLOW_PHASES.includes(phase) ? SLOW_EASE_MS : QUICK_EASE_MS;
}

const MAX_CREEP = 10;
const CREEP_TIME_CONSTANT_MS = 12_000;
const WOBBLE = 0.5;
const WOBBLE_PERIOD_MS = 4000;

/** Keeps the bar alive through a long drawing without ever claiming the next phase. */
function creep(elapsedMs: number): number {
  const drift = MAX_CREEP * (1 - Math.exp(-elapsedMs / CREEP_TIME_CONSTANT_MS));
  return drift + WOBBLE * Math.sin((2 * Math.PI * elapsedMs) / WOBBLE_PERIOD_MS);
}

export interface ProgressMoment {
  phase: Phase;
  course?: Course;
  /** Time spent in this phase. */
  elapsedMs: number;
  /** What the bar showed when the phase began. */
  from: number;
  /** What it shows now. */
  shown: number;
}

/** The percentage to show next: eased towards the phase's target, and never lower than before. */
export function nextProgress({ phase, course = 'prompt', elapsedMs, from, shown }: ProgressMoment): number {
  const easeMs = easeMsOf(phase, course);
  const eased = 1 - (1 - Math.min(1, elapsedMs / easeMs)) ** 3;
  const extra = phase.startsWith('generating-') ? creep(Math.max(0, elapsedMs - easeMs)) : 0;
  return Math.max(shown, from + (percentOf(phase, course) - from) * eased + extra);
}
