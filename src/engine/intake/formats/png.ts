import { IntakeError } from '../intake-error.ts';
import { type Bytes, type Container, textAt, viewOf } from './bytes.ts';
import { readOrientation } from './exif.ts';

const SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const FRAME_BYTES = 12;

export function readPng(bytes: Bytes): Container {
  const view = viewOf(bytes);
  const size = { width: view.getUint32(16), height: view.getUint32(20) };
  const parts: Bytes[] = [];
  let orientation = 1;
  let keptFrom = 0;
  for (let at = SIGNATURE_BYTES; ; ) {
    const end = at + FRAME_BYTES + view.getUint32(at);
    if (end > bytes.length) throw new IntakeError('truncated');
    const name = textAt(bytes, at + 4, 4);
    if (!/^[A-Za-z]{4}$/.test(name)) throw new IntakeError('damaged');
    if (name === 'IEND') return { ...size, orientation, parts: [...parts, bytes.subarray(keptFrom, end)] };
    if (name === 'eXIf') {
      orientation = readOrientation(bytes.subarray(at + 8, end - 4));
      parts.push(bytes.subarray(keptFrom, at));
      keptFrom = end;
    }
    at = end;
  }
}
