import { AT_REST, type Offset, panBy, ZOOM_STEP, type Zoom, zoomTo } from './zoom.ts';

const PAN_STEP = 0.1;

const PANS: Partial<Record<string, Offset>> = {
  ArrowLeft: { x: PAN_STEP, y: 0 },
  ArrowRight: { x: -PAN_STEP, y: 0 },
  ArrowUp: { x: 0, y: PAN_STEP },
  ArrowDown: { x: 0, y: -PAN_STEP },
};

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

type Key = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** What a key asks of the viewer: another slide, another zoom, or nothing. The browser's own shortcuts stay its own. */
export function readKey(
  { key, shiftKey, ctrlKey, metaKey, altKey }: Key,
  zoom: Zoom,
): { step: number } | { zoom: Zoom } | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  const [step, pan] = [STEPS[key], PANS[key]];
  if (step && !shiftKey) return { step };
  if (pan) return { zoom: panBy(zoom, pan) };
  if (key === '+' || key === '=') return { zoom: zoomTo(zoom, zoom.scale + ZOOM_STEP) };
  if (key === '-') return { zoom: zoomTo(zoom, zoom.scale - ZOOM_STEP) };
  return key === '0' ? { zoom: AT_REST } : undefined;
}
