import { clamp } from '../math/scalar.ts';
import type { Vec2 } from '../math/vector.ts';
import { packChannels, planeOf, splitChannels } from '../raster/plane.ts';
import type { Person } from '../vision/person.ts';
import { classify } from './classify.ts';
import { type StudyOptions, takeCloseUp } from './close-up.ts';
import { eraseMasks } from './erase.ts';
import { fitBody } from './fit-body.ts';
import { findHands, showsHand } from './hands.ts';
import { findHead } from './head.ts';
import { colouringOf, grainOf, lightingOf, roomLight, withoutCast } from './light.ts';
import type { Area, Portrait } from './portrait.ts';
import { emptyRoom } from './room.ts';
import { areaBetween, placementOf, Sheet } from './sheet.ts';
import { findBareSkin, shadowOf, skinLayers } from './skin.ts';

/** Pixels to a scene unit: the most for the photo as shown, and for the repair behind her. */
const DENSITY = { photo: 720, repair: 200 };

/** All of the photo that a picture of a gown could show. */
function roomArea({ left, bottom, width, height }: Area): Area {
  return areaBetween(
    [Math.max(left, -1.1), Math.max(bottom, -0.7)],
    [Math.min(left + width, 1.1), Math.min(bottom + height, 2.5)],
  );
}

function areaRound(points: readonly Vec2[]): Area {
  const [across, up] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return areaBetween([Math.min(...across), Math.min(...up)], [Math.max(...across), Math.max(...up)]);
}

/** Everything about her that doesn't depend on the gown. */
export async function studyPerson(
  photo: ImageBitmap,
  person: Person,
  options: StudyOptions,
): Promise<Portrait> {
  const placement = placementOf(
    person.pose,
    options.floor === undefined ? undefined : options.floor * photo.height,
  );
  const closeUp = await takeCloseUp(photo, person, placement, options);
  const { sheet, anatomy } = closeUp;
  const classes = classify(closeUp);
  const fit = fitBody(closeUp, classes);
  const seenArms = anatomy.arms.filter((arm) => showsHand(closeUp, classes, arm));
  const head = findHead(closeUp, classes);
  const hands = findHands(
    closeUp,
    classes,
    seenArms.map((arm) => [arm, fit.arms[anatomy.arms.indexOf(arm)]]),
  );
  const bare = findBareSkin(closeUp, classes, fit, head.matte, hands);
  const limbs = planeOf(sheet, (i) => Math.max(bare.forearms.values[i], hands.matte.values[i]));
  const colouring = colouringOf(closeUp, classes, bare.used, head.isInScarf);

  const photoArea = areaBetween(placement.toScene([0, photo.height]), placement.toScene([photo.width, 0]));
  const area = roomArea(photoArea);
  const wide = new Sheet(area, DENSITY.repair, placement);
  const room = splitChannels(wide.crop(photo));
  const light = roomLight(room);
  const lighting = lightingOf(closeUp, light, grainOf(closeUp.picture[1]));
  const masks = eraseMasks(
    closeUp,
    classes,
    { head: head.matte, limbs, fit },
    {
      sheet: wide,
      picture: room,
      outline: wide.trace(person.pose.mask),
      brushed: wide.brush(options.strokes, photo),
    },
  );
  const shown = new Sheet(
    area,
    clamp(placement.unit * 1.3, DENSITY.repair * 2, DENSITY.photo),
    placement,
  ).crop(photo);
  const { canRepairRoom, ...repairs } = emptyRoom(wide, room, shown, masks);

  const armShadow = shadowOf(closeUp, limbs, lighting.side, 0.016);
  const headShadow = shadowOf(closeUp, head.matte, lighting.side, 0.014);
  const onGown = planeOf(sheet, (i) =>
    clamp(armShadow.values[i] * (1 - limbs.values[i]) + 0.6 * headShadow.values[i]),
  );

  return {
    shape: fit.shape,
    stance: {
      ...fit.stance,
      arms: fit.stance.arms.map((arm, index) => ({
        ...arm,
        hasDrawnHand: !seenArms.includes(anatomy.arms[index]),
      })),
    },
    hasLooseClothes: fit.hasLooseClothes,
    canRepairRoom,
    lighting,
    colouring,
    trueColouring: withoutCast(colouring, light),
    extent: sheet.boundsOf(planeOf(sheet, (i) => Math.max(head.matte.values[i], limbs.values[i]))),
    face: areaRound(anatomy.face.outline),
    photoArea,
    density: placement.unit,
    room: { area, photo: shown, ...repairs },
    close: {
      area: sheet.area,
      mattes: packChannels(head.matte, hands.matte, onGown, headShadow),
      hair: head.hair,
      ...skinLayers(closeUp, classes, bare.used, hands.matte, colouring.skin),
    },
  };
}
