import { type Bytes, textAt } from './formats/bytes.ts';
import { IntakeError } from './intake-error.ts';

export type PhotoFormat = 'jpeg' | 'png' | 'webp' | 'heic';

export const SNIFF_BYTES = 512;

/** Matched against the first bytes, one character a byte, in order: AVIF shares its generic brand with HEIC. */
const SIGNATURES: readonly [RegExp, PhotoFormat | 'other'][] = [
  [/^\xff\xd8(\xff|$)/, 'jpeg'],
  [/^\x89PNG/, 'png'],
  [/^RIFF.{4}WEBP/s, 'webp'],
  [/^.{4}ftyp(.{4}){0,8}(avif|avis|crx )/s, 'other'],
  [/^.{4}ftyp(hei[cxms]|hev[cxms]|mif1|msf1)/s, 'heic'],
  [/^(GIF8[79]a|BM.{4}\0{4}|II[*+RU]|MM\0[*+]|8BPS|FUJIFILM|\xff\n|.{4}(JXL|jP ) )/s, 'other'],
  [/^(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<svg/, 'other'],
];

/** Goes by the bytes, because a file's name and stated type are often wrong. */
export function sniffFormat(head: Bytes): PhotoFormat {
  if (head.length === 0) throw new IntakeError('empty');
  const text = textAt(head, 0, SNIFF_BYTES);
  const format = SIGNATURES.find(([signature]) => signature.test(text))?.[1];
  if (format === undefined) throw new IntakeError('not-an-image');
  if (format === 'other') throw new IntakeError('other-format');
  return format;
}
