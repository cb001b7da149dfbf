import type { Figure } from '../../domain/figure.ts';
import type { Build, Fit } from '../../domain/fit.ts';
import type { View } from '../../domain/picture.ts';
import { Recent } from '../memo.ts';
import { adjusted, guidesOf } from '../portrait/adjust.ts';
import { wornFromBehind } from '../portrait/from-behind.ts';
import type { Portrait } from '../portrait/portrait.ts';
import { Placement, Sheet } from '../portrait/sheet.ts';
import { outlineOf, taped } from '../portrait/taped.ts';
import type { DrawRequest, Sitting } from '../protocol.ts';
import { decodePixels, type Pixels } from '../raster/pixels.ts';
import type { Photo, PhotoReading } from '../types.ts';
import {
  backViewpoint,
  FIGURE_VIEWPOINT,
  PHOTO_VIEWPOINT,
  PICTURE_SIZES,
  turningViewpoint,
  type Viewpoint,
} from './camera.ts';
import { drawnFigure, dressForm, herself } from './model.ts';
import { openSetting } from './setting.ts';
import { composeShot, type Shot } from './shot.ts';
import { type Sitter, sitterFromFigure, sitterFromPortrait } from './sitter.ts';

const SWATCH_SIDE = 512;
/** About how much of the scene's height a picture shows. */
const FRAME_HEIGHT = 2.1;
const LARGEST_TEXTURE = 4096;

interface Seat {
  sitter: Sitter;
  photo: Photo | null;
}

/** Her room at an export's own detail, if her photo has more than her portrait kept. */
async function sharperPhoto(
  { room, density, photoArea }: Portrait,
  photo: Photo,
  height: number,
): Promise<Pixels | null> {
  const wanted = Math.min(
    height / FRAME_HEIGHT,
    density,
    LARGEST_TEXTURE / Math.max(room.area.height, room.area.width),
  );
  if (height <= PICTURE_SIZES.full.height || wanted <= room.photo.height / room.area.height) return null;
  const bitmap = await createImageBitmap(photo.blob);
  const placement = new Placement(
    [-photoArea.left * density, (photoArea.bottom + photoArea.height) * density],
    density,
  );
  const pixels = new Sheet(room.area, wanted, placement).crop(bitmap);
  bitmap.close();
  return pixels;
}

/** Holds whoever is being drawn, and sets up each shot of her. */
export class Studio {
  readonly #swatches = new Recent<Promise<Pixels>>(1);
  #front: Seat | undefined;
  #back: Seat | undefined;

  seatFigure(figure: Figure, tape?: Build): void {
    [this.#front, this.#back] = [{ sitter: sitterFromFigure(figure, tape), photo: null }, undefined];
  }

  seatHer({ portrait, photo }: Sitting, fit?: Fit, build?: Build, tape?: Build): PhotoReading {
    const her = adjusted(taped(portrait, tape, build), fit, build);
    [this.#front, this.#back] = [{ sitter: sitterFromPortrait(her), photo }, undefined];
    return {
      guides: guidesOf(her),
      outline: outlineOf(portrait),
      hasLooseClothes: her.hasLooseClothes,
      canRepairRoom: her.canRepairRoom,
    };
  }

  seatHerBack(sitting: Sitting | null): void {
    const { shape } = this.#seated().sitter.torso;
    this.#back = sitting
      ? { sitter: sitterFromPortrait(wornFromBehind(sitting.portrait, shape)), photo: sitting.photo }
      : undefined;
  }

  shoot(view: View, request: DrawRequest): Promise<Shot> {
    const seat = view === 'front' ? this.#seated() : this.#back;
    if (seat?.photo && !request.onForm)
      return this.#compose(seat, request, () => ({
        ...PHOTO_VIEWPOINT,
        turn: view === 'front' ? 0 : Math.PI,
      }));
    const drawn = { ...this.#seated(), photo: null };
    return this.#compose(drawn, request, view === 'front' ? () => FIGURE_VIEWPOINT : backViewpoint);
  }

  shootTurned(turn: number, request: DrawRequest): Promise<Shot> {
    return this.#compose({ ...this.#seated(), photo: null }, request, (train) => ({
      ...turningViewpoint(train, turn),
      isTurning: !request.isStill,
    }));
  }

  #seated(): Seat {
    if (!this.#front) throw new Error('Nobody is seated');
    return this.#front;
  }

  async #compose(
    { sitter, photo }: Seat,
    { gown, swatch, backdrop, onForm, size = 'full' }: DrawRequest,
    viewpointFor: (train: number) => Viewpoint,
  ): Promise<Shot> {
    const portrait = photo && sitter.portrait;
    // A veil reaches the floor after about two metres.
    const train = Math.max(gown.trainCm, gown.veilCm - 200) * sitter.torso.shape.unitsPerCm;
    return composeShot({
      model: portrait ? herself(sitter, portrait, gown) : (onForm ? dressForm : drawnFigure)(sitter, gown),
      setting: await openSetting(backdrop, portrait),
      viewpoint: viewpointFor(train),
      train,
      size: PICTURE_SIZES[size],
      print:
        swatch && gown.pattern
          ? await this.#swatches.getAsync(swatch.key, () => decodePixels(swatch.blob, SWATCH_SIDE))
          : null,
      sharperPhoto: photo && portrait && (await sharperPhoto(portrait, photo, PICTURE_SIZES[size].height)),
    });
  }
}
