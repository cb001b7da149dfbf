import { z } from 'zod';
import { SavedRecord } from './saved-record.ts';

const GENERATING_FLAG_MS = 10 * 60 * 1000;
const LIFETIME_MS = 3 * 60 * 60 * 1000;

/** Every part but the time has a default, which is how a record in an older format is brought up to date. */
const modalStateSchema = z.object({
  timestamp: z.number(),
  /** Names one run. */
  sessionId: z.string().default(''),
  isGenerating: z.boolean().default(false),
  /** The pictures it has drawn so far, by hash. */
  imageIds: z.array(z.string()).default([]),
  imagesCount: z.number().default(0),
  videoStates: z.record(z.string(), z.unknown()).default({}),
  showQuoteRequest: z.boolean().default(false),
  /** What she asked for. It is only ever compared with what her draft asks for now. */
  request: z.unknown().optional(),
  startedAt: z.number().default(0),
  /** It was taken up again once already, after its page had gone. */
  resumed: z.boolean().default(false),
  /** What it made, once that is saved. */
  designId: z.string().nullable().default(null),
});

export type ModalState = z.infer<typeof modalStateSchema>;

export const BLANK_MODAL_STATE: ModalState = modalStateSchema.parse({ timestamp: 0 });

/** How far this device's latest run got. */
export const modalState = new SavedRecord<ModalState>({
  name: 'modal-state',
  lifetimeMs: LIFETIME_MS,
  revive(stored): ModalState | undefined {
    const state = modalStateSchema.loose().safeParse(stored).data;
    if (!state) return undefined;
    const isGenerating = state.isGenerating && Date.now() - state.timestamp < GENERATING_FLAG_MS;
    return { ...state, isGenerating, imagesCount: state.imageIds.length };
  },
});
