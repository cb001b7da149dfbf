import type { ReactElement } from 'react';
import { inspirationPhotosSchema } from '../../domain/documents/draft.ts';
import { storedWearerSchema } from '../../domain/documents/photo.ts';
import { storedPictureSchema } from '../../domain/documents/stored-picture.ts';
import { SKIN_TONES } from '../../domain/figure.ts';
import { gownSchema } from '../../domain/gown/gown.ts';
import { isObject } from '../../domain/sync/same-json.ts';
import { describeGown } from '../../language/describe-gown.ts';
import type { Conflict } from '../../local/store/conflicts.ts';
import { StoredImage } from '../../workbench/stored-image.tsx';

const FIELD_NAMES: Partial<Record<string, string>> = {
  message: 'your words',
  prompt: 'your words',
  wearer: 'the photo or figure',
  category: 'the category',
  method: 'the way you are designing it',
  selectedFabric: 'the fabric',
  inspirationPhotos: 'the inspiration photos',
  inspirationIntent: 'how the inspiration is used',
  sharedGown: 'the gown you are trying on',
  brideQuiz: 'your quiz result',
  title: 'its name',
  favourite: 'whether it is a favourite',
  currentVersionId: 'which version is shown',
  front: 'the front view',
  back: 'the back view',
};

export function fieldName(path: string): string {
  return FIELD_NAMES[path.split('.').at(-1) ?? ''] ?? 'the same detail';
}

function picturesIn(value: unknown): string[] {
  const wearer = storedWearerSchema.safeParse(value).data;
  const picture = wearer?.kind === 'photo' ? wearer.preview : storedPictureSchema.safeParse(value).data;
  if (picture) return [picture.thumbnail ?? picture.hash];
  return inspirationPhotosSchema.safeParse(value).data ?? [];
}

/** Any field can be in conflict, those of later versions too, so the last resort is to list what it holds. */
function inWords(value: unknown): string {
  const gown = gownSchema.safeParse(value).data;
  if (gown) return describeGown(gown);
  const wearer = storedWearerSchema.safeParse(value).data;
  if (wearer?.kind === 'figure') {
    const { heightCm, usSize, skinHex } = wearer.figure;
    const tone = SKIN_TONES.find(({ hex }) => hex === skinHex)?.label.toLowerCase();
    return `A figure: ${Math.round(heightCm)} cm, US size ${usSize}${tone ? `, ${tone} skin tone` : ''}`;
  }
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  const words = isObject(value) ? Object.values(value).map(inWords).join(', ') : String(value ?? '');
  return words.trim() || 'Nothing';
}

export function ConflictValue({ conflict, value }: { conflict: Conflict; value: unknown }): ReactElement {
  const hashes = picturesIn(value);
  if (hashes.length === 0) {
    const versions = conflict.kind === 'design' ? conflict.document.versions : [];
    return <>{inWords(versions.find(({ id }) => id === value)?.gown ?? value).slice(0, 2000)}</>;
  }
  return (
    <span className="flex flex-wrap gap-2 py-1">
      {hashes.map((hash) => (
        <span key={hash} className="h-24 w-16 overflow-hidden bg-linen">
          <StoredImage hash={hash} alt="A picture in this version" thumbnail />
        </span>
      ))}
    </span>
  );
}
