import type { Tag } from '../../../../content/gallery.ts';
import type { NewLook } from '../../../../domain/api/admin-looks.ts';
import type { Scene } from '../../../../domain/backdrop.ts';
import type { Category, Gown } from '../../../../domain/gown/gown.ts';
import type { Wearer } from '../../../../engine/types.ts';
import { loadEngine } from '../../../../workbench/engine-access.ts';

/** As the dialog has it. */
export type Sitting = Record<'words' | 'category' | 'usSize' | 'skinHex' | 'scene', string>;

export interface DrawnLook {
  sitting: Sitting;
  gown: Gown;
  /** The gown as it was understood, and the words that had no part in it. */
  understood: string;
  unknown: string[];
  pictures: Record<'model' | 'front' | 'back', Blob>;
}

const MODEL_HEIGHT_CM = 172;

/** Always on a drawn figure: nothing here can reach a photo. */
export async function drawLook(sitting: Sitting): Promise<DrawnLook> {
  const [{ drawGown }, { readGown }, { describeGown }] = await Promise.all([
    loadEngine(),
    import('../../../../language/read-gown.ts'),
    import('../../../../language/describe-gown.ts'),
  ]);
  const { gown, unknown } = readGown(sitting.words, { category: sitting.category as Category });
  const figure = { heightCm: MODEL_HEIGHT_CM, usSize: Number(sitting.usSize), skinHex: sitting.skinHex };
  const wearer: Wearer = { kind: 'figure', figure };
  const draw = async (view: 'front' | 'back', scene: Scene, onForm: boolean): Promise<Blob> =>
    (await drawGown(wearer, gown, view, { size: 'full', backdrop: { kind: 'scene', scene }, onForm })).blob;
  const pictures = {
    model: await draw('front', sitting.scene as Scene, false),
    front: await draw('front', 'studio-sage', true),
    back: await draw('back', 'studio-sage', true),
  };
  return { sitting, gown, understood: describeGown(gown), unknown, pictures };
}

export async function inBase64({ model, front, back }: DrawnLook['pictures']): Promise<NewLook['pictures']> {
  const encode = async (blob: Blob): Promise<string> =>
    btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));
  return { model: await encode(model), front: await encode(front), back: await encode(back) };
}

/** The gallery's tags that follow from the cut. */
export function tagsOf({ fabrics, sleeves, back, silhouette }: Gown): Tag[] {
  const tags: (Tag | false)[] = [
    Object.values(fabrics).includes('lace') && 'lace',
    !['none', 'cap'].includes(sleeves.length) && 'sleeves',
    ['v', 'low'].includes(back) && 'open-back',
    silhouette === 'ball-gown' && 'full-skirt',
    ['mermaid', 'trumpet', 'sheath', 'column'].includes(silhouette) && 'fitted',
  ];
  return tags.filter((tag) => tag !== false);
}
