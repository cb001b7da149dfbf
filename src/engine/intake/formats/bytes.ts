export type Bytes = Uint8Array<ArrayBuffer>;

/** What a file's structure says about its picture, without decoding it. */
export interface Container {
  width: number;
  height: number;
  /** The EXIF orientation, 1 to 8, still to be applied to `parts`. */
  orientation: number;
  /** The file without its EXIF, because browsers disagree on which formats they rotate. */
  parts: Bytes[];
}

export function textAt(bytes: Bytes, offset: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(offset, offset + length));
}

/** Reading past the end throws a RangeError, which is how a file that stops early shows itself. */
export function viewOf(bytes: Bytes): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
