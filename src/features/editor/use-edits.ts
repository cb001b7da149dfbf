import { useNavigate } from '@tanstack/react-router';
import { useEffect, useRef, useState } from 'react';
import { toast } from 'sonner';
import type { StoredBackdrop } from '../../domain/backdrop.ts';
import { newId } from '../../domain/id.ts';
import { readAllowance } from '../../workbench/allowance/allow.ts';
import { alterBackdrop, BACKGROUND_PREFIX } from '../../workbench/fitting/alterations.ts';
import { backdropLabel } from '../../workbench/fitting/backdrops.ts';
import { announce, CLEAR_OF_THE_PANEL, type Subject } from '../../workbench/fitting/edit-toasts.ts';
import type { EditorProps } from '../../workbench/fitting/editor-props.ts';
import { gownFromInspiration, type InspiredGown } from '../../workbench/inspiration/gown-from-inspiration.ts';
import { readBackgroundEdit, readDressEdit } from './read-edit.ts';

export interface EditRequest {
  subject: Subject;
  words: string;
  photos: string[];
}

/** A request that made no version, and cost nothing. It is shown until the panel closes. */
export interface Remark {
  id: string;
  subject: Subject;
  prompt: string;
  outcome: 'unchanged' | 'failed';
  reason: string;
  /** How many versions the design had then. */
  after: number;
  retry?: () => void;
}

export interface Edits {
  remarks: Remark[];
  /** A request whose photos are still being read. */
  reading: EditRequest | undefined;
  isBusy: boolean;
  /** False if she has no edits left, and her words should stay in the box. */
  send(request: EditRequest): Promise<boolean>;
  pickBackdrop(backdrop: StoredBackdrop): void;
  /** Drops the change that has not been saved. */
  cancel(): void;
}

export function useEdits(props: Pick<EditorProps, 'store' | 'design' | 'fitting'>): Edits {
  const navigate = useNavigate();
  const [remarks, setRemarks] = useState<Remark[]>([]);
  const [reading, setReading] = useState<EditRequest>();
  const sending = useRef<AbortController>(undefined);
  // Photos take seconds to read, and her words then apply to the gown as it is by that time.
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });

  function remark(about: Omit<Remark, 'id' | 'after'>): void {
    const after = latest.current.design.versions.length;
    setRemarks((earlier) => [...earlier, { ...about, id: newId(), after }]);
  }

  async function readPhotos(request: EditRequest, signal: AbortSignal): Promise<InspiredGown | undefined> {
    const { photos } = request;
    if (photos.length === 0) return undefined;
    setReading(request);
    const { category } = latest.current.fitting.shown.gown;
    const inspirationIntent = photos.length === 1 ? 'exact' : 'inspired';
    return gownFromInspiration(
      { inspirationPhotos: photos, inspirationIntent, category },
      () => undefined,
    ).finally(() => signal.aborted || setReading(undefined));
  }

  async function carryOut(request: EditRequest, signal: AbortSignal): Promise<boolean> {
    const { subject, words, photos } = request;
    const inspired = await readPhotos(request, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (signal.aborted) return false;
    const { design, fitting } = latest.current;
    const read =
      subject === 'dress'
        ? readDressEdit(fitting.shown, words, inspired ?? undefined)
        : readBackgroundEdit(design, fitting.shown, words);
    if ('alteration' in read)
      return fitting.apply({ ...read.alteration, ...(inspired && { editPhotos: photos }) }, 'words');
    remark({ subject, prompt: promptOf(request), outcome: 'unchanged', reason: read.whyNot });
    return false;
  }

  async function send(request: EditRequest): Promise<boolean> {
    if (sending.current) return false;
    const controller = new AbortController();
    const finish = (): void => {
      if (sending.current === controller) sending.current = undefined;
    };
    sending.current = controller;
    const { left } = await readAllowance(props.store);
    if (left['change-request'] <= 0) {
      finish();
      toast.error('Edit Limit Reached', {
        ...CLEAR_OF_THE_PANEL,
        id: 'edit-limit',
        description: "You've used all your monthly edits. Upgrade your plan to continue.",
        action: { label: 'Upgrade', onClick: () => void navigate({ to: '/account' }) },
      });
      return false;
    }
    const { subject } = request;
    void announce(subject, carryOut(request, controller.signal)).then((reason) => {
      finish();
      const retry = (): void => void send(request);
      if (reason) remark({ subject, prompt: promptOf(request), outcome: 'failed', reason, retry });
    });
    return true;
  }

  async function pickBackdrop(backdrop: StoredBackdrop): Promise<void> {
    const { fitting } = latest.current;
    const alteration = alterBackdrop(fitting.shown, backdrop, backdropLabel(backdrop));
    const reason = await announce('background', fitting.apply(alteration, 'backdrop'));
    const retry = (): void => void pickBackdrop(backdrop);
    if (reason)
      remark({ subject: 'background', prompt: alteration.prompt, outcome: 'failed', reason, retry });
  }

  function cancel(): void {
    sending.current?.abort();
    sending.current = undefined;
    setReading(undefined);
    if (!reading) props.fitting.cancel();
  }

  const isBusy = reading !== undefined || props.fitting.saving === 'words';
  return { remarks, reading, isBusy, send, pickBackdrop, cancel };
}

function promptOf({ subject, words }: EditRequest): string {
  return subject === 'background' ? `${BACKGROUND_PREFIX}${words}` : words;
}
