import { useEffect, useRef, useState } from 'react';
import { toast } from 'sonner';
import type { StoredBackdrop } from '../../domain/backdrop.ts';
import type { Category } from '../../domain/gown/gown.ts';
import { newId } from '../../domain/id.ts';
import type { View } from '../../domain/picture.ts';
import { goTo } from '../../ui/go-to.ts';
import { readAllowance } from '../../workbench/allowance/allow.ts';
import { alterBackdrop, BACKGROUND_PREFIX } from '../../workbench/fitting/alterations.ts';
import { backdropLabel } from '../../workbench/fitting/backdrops.ts';
import { announce, type Subject, toastPlace } from '../../workbench/fitting/edit-toasts.ts';
import type { EditorProps } from '../../workbench/fitting/editor-props.ts';
import { gownFromInspiration, type InspiredGown } from '../../workbench/inspiration/gown-from-inspiration.ts';
import { askConsent, readConsent } from '../../workbench/photoreal/consent.ts';
import {
  type EditReading,
  readBackgroundEdit,
  readBackgroundWish,
  readDressEdit,
  readDressWish,
} from './read-edit.ts';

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

function promptOf({ subject, words }: EditRequest): string {
  return subject === 'background' ? `${BACKGROUND_PREFIX}${words}` : words;
}

function studyPhotos(photos: string[], category: Category): Promise<InspiredGown> {
  const inspirationIntent = photos.length === 1 ? 'exact' : 'inspired';
  return gownFromInspiration({ inspirationPhotos: photos, inspirationIntent, category }, () => undefined);
}

function sayLimitIsReached(): void {
  toast.error('Edit Limit Reached', {
    ...toastPlace(),
    id: 'edit-limit',
    description: "You've used all your monthly edits. Upgrade your plan to continue.",
    action: { label: 'Upgrade', onClick: () => goTo('/account') },
  });
}

type Editing = Pick<EditorProps, 'store' | 'design' | 'fitting'>;

/** Where we can draw nothing of her words, a photoreal finish may try them. She is asked, unless she has declined. */
async function readRequest(
  { store, design, fitting: { shown } }: Editing,
  { subject, words }: EditRequest,
  inspired: InspiredGown | undefined,
): Promise<EditReading> {
  const isDress = subject === 'dress';
  const read = isDress ? readDressEdit(shown, words, inspired) : readBackgroundEdit(design, shown, words);
  if (isDress && 'alteration' in read) return read;
  const wish = isDress ? readDressWish(shown, words, inspired) : readBackgroundWish(design, shown, words);
  const consent = wish && (await readConsent(store));
  if (!wish || consent === 'not-offered') return read;
  if (consent === 'agreed') return { alteration: wish };
  if ('alteration' in read) return read;
  if (consent === 'unasked' && (await askConsent(store))) return { alteration: wish };
  return { whyNot: `${read.whyNot} Photoreal pictures could try it, if you turn them on in your account.` };
}

/** `facing` is the view she is looking at. */
export function useEdits(props: Editing, facing: View): Edits {
  const [remarks, setRemarks] = useState<Remark[]>([]);
  const [reading, setReading] = useState<EditRequest>();
  /** The request that has been sent, until it is refused, cancelled or handed to the fitting. */
  const inHand = useRef<EditRequest>(undefined);
  // Photos take seconds to read, and her words then apply to the gown as it is by that time.
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });

  function remark(about: Omit<Remark, 'id' | 'after'>): void {
    const after = latest.current.design.versions.length;
    setRemarks((earlier) => [...earlier, { ...about, id: newId(), after }]);
  }

  /** False if she has cancelled it meanwhile. */
  function putDown(request: EditRequest): boolean {
    if (inHand.current !== request) return false;
    inHand.current = undefined;
    setReading(undefined);
    return true;
  }

  async function carryOut(request: EditRequest): Promise<boolean> {
    const { subject, photos } = request;
    let inspired: InspiredGown | undefined;
    if (photos.length > 0) {
      setReading(request);
      try {
        inspired = await studyPhotos(photos, latest.current.fitting.shown.gown.category);
      } catch (error) {
        if (putDown(request)) throw error;
      }
    }
    if (!putDown(request)) return false;

    const read = await readRequest(latest.current, request, inspired);
    if ('alteration' in read) {
      const alteration = { ...read.alteration, ...(inspired && { editPhotos: photos }) };
      return latest.current.fitting.apply(alteration, 'words', facing);
    }
    remark({ subject, prompt: promptOf(request), outcome: 'unchanged', reason: read.whyNot });
    return false;
  }

  async function send(request: EditRequest): Promise<boolean> {
    if (inHand.current || latest.current.fitting.saving === 'words') return false;
    inHand.current = request;
    if ((await readAllowance(props.store)).left['change-request'] <= 0) {
      putDown(request);
      sayLimitIsReached();
      return false;
    }
    const { subject } = request;
    const retry = (): void => void send({ ...request });
    void announce(subject, carryOut(request)).then(
      (reason) => reason && remark({ subject, prompt: promptOf(request), outcome: 'failed', reason, retry }),
    );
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
    if (reading) putDown(reading);
    else props.fitting.cancel();
  }

  const isBusy = reading !== undefined || props.fitting.saving === 'words';
  return { remarks, reading, isBusy, send, pickBackdrop, cancel };
}
