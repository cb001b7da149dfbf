import { IntakeError } from '../intake-error.ts';
import { type Bytes, type Container, textAt, viewOf } from './bytes.ts';

/** The boxes in a run of bytes, by name. */
function* boxesIn(bytes: Bytes): Generator<[name: string, body: Bytes]> {
  const view = viewOf(bytes);
  for (let at = 0; at < bytes.length; ) {
    const stated = view.getUint32(at);
    const header = stated === 1 ? 16 : 8;
    const length = stated === 1 ? Number(view.getBigUint64(at + 8)) : stated || bytes.length - at;
    if (at + length > bytes.length) throw new IntakeError('truncated');
    if (length < header) throw new IntakeError('damaged');
    yield [textAt(bytes, at + 4, 4), bytes.subarray(at + header, at + length)];
    at += length;
  }
}

function boxNamed(wanted: string, bytes: Bytes, whenMissing: 'truncated' | 'damaged'): Bytes {
  for (const [name, body] of boxesIn(bytes)) if (name === wanted) return body;
  throw new IntakeError(whenMissing);
}

/** The size is that of the largest image, since tiles and thumbnails are listed too. The decoder turns it upright. */
export function readHeic(bytes: Bytes): Container {
  boxNamed('mdat', bytes, 'truncated');
  const meta = boxNamed('meta', bytes, 'truncated').subarray(4);
  const properties = boxNamed('ipco', boxNamed('iprp', meta, 'damaged'), 'damaged');
  let size = { width: 0, height: 0 };
  for (const [name, body] of boxesIn(properties)) {
    if (name !== 'ispe') continue;
    const [width, height] = [viewOf(body).getUint32(4), viewOf(body).getUint32(8)];
    if (width * height > size.width * size.height) size = { width, height };
  }
  return { ...size, orientation: 1, parts: [bytes] };
}
