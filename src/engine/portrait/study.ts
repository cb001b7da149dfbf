import { clamp, mix, ramp } from '../math/scalar.ts';
import { snapToEdges } from '../raster/filters.ts';
import { packChannels, planeOf, sharpened, splitChannels } from '../raster/plane.ts';
import { findHand } from '../vision/hand.ts';
import { findMatte } from '../vision/matte.ts';
import type { Person } from '../vision/person.ts';
import { type Anatomy, anatomyOf } from './anatomy.ts';
import { type CloseUp, classify } from './classify.ts';
import { eraseMasks } from './erase.ts';
import { fitBody } from './fit-body.ts';
import { colouringOf, grainOf, lightingOf, roomLight, withoutCast } from './light.ts';
import { handMatte, headMatte, shadowOf, showsHand, skinLayers } from './mattes.ts';
import type { Area, Portrait } from './portrait.ts';
import { emptyRoom } from './room.ts';
import { areaBetween, Placement, Sheet } from './sheet.ts';

/** Pixels to a scene unit: for the photo as shown, for her close-up, and for the repair behind her. */
const DENSITY = { photo: 720, close: 560, repair: 280 };

function closeArea({ arms, head }: Anatomy): Area {
  const points = [head, ...arms.flatMap(({ shoulder, elbow, bones }) => [shoulder, elbow, ...bones.flat()])];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return areaBetween(
    [Math.min(...xs, -0.26) - 0.12, Math.min(...ys, 0.84) - 0.1],
    [Math.max(...xs, 0.26) + 0.12, Math.max(Math.max(...ys) + 0.1, head[1] + 0.3)],
  );
}

/** All of the photo that a picture of a gown could show. */
function roomArea(photo: ImageBitmap, { toScene }: Placement): Area {
  const [[left, bottom], [right, top]] = [toScene([0, photo.height]), toScene([photo.width, 0])];
  return areaBetween(
    [Math.max(left, -1.25), Math.max(bottom, -0.7)],
    [Math.min(right, 1.25), Math.min(top, 2.7)],
  );
}

async function takeCloseUp(photo: ImageBitmap, person: Person, placement: Placement): Promise<CloseUp> {
  const { pose } = person;
  const hands = [
    await findHand(photo, pose.left, placement.unit),
    await findHand(photo, pose.right, placement.unit),
  ];
  const anatomy = anatomyOf(person, hands, placement);
  const sheet = new Sheet(closeArea(anatomy), DENSITY.close, placement);
  const picture = splitChannels(sheet.crop(photo));
  const [headX, headY] = anatomy.head;
  const headRegion = {
    centre: placement.toPhoto([headX, headY - 0.09]),
    side: 0.72 * placement.unit,
    angle: 0,
  };
  const body = sheet.trace(pose.mask);
  const head = sheet.trace(await findMatte(photo, headRegion), body).values;
  const rough = sheet.paint((i, x, y) =>
    mix(body.values[i], head[i], 0.75 * ramp(1.3, 1.44, y) * ramp(0.3, 0.2, Math.abs(x - headX))),
  );
  return {
    sheet,
    picture,
    anatomy,
    figure: sharpened(snapToEdges(rough, picture, sheet.pixels(0.01)), 0.1, 0.9),
  };
}

/** Everything about her that doesn't depend on the gown. */
export async function studyPerson(photo: ImageBitmap, person: Person): Promise<Portrait> {
  const placement = new Placement(person.pose);
  const closeUp = await takeCloseUp(photo, person, placement);
  const { sheet, anatomy } = closeUp;
  const classes = classify(closeUp);
  const fit = fitBody(closeUp, classes);
  const seenArms = anatomy.arms.filter((arm) => showsHand(closeUp, classes, arm));
  const head = headMatte(closeUp, classes);
  const hands = handMatte(closeUp, classes, seenArms);
  const { forearms, used, ...skin } = skinLayers(closeUp, classes, fit, head, hands);

  const area = roomArea(photo, placement);
  const wide = new Sheet(area, DENSITY.repair, placement);
  const room = splitChannels(wide.crop(photo));
  const limbs = planeOf(sheet, (i) => Math.max(forearms.values[i], hands.values[i]));
  const light = roomLight(room);
  const shown = new Sheet(area, DENSITY.photo, placement).crop(photo);
  const lighting = lightingOf(closeUp, light, grainOf(closeUp.picture[1]));
  const colouring = colouringOf(closeUp, classes, used);
  const [armShadow, headShadow] = [
    shadowOf(closeUp, limbs, lighting.side, 0.016),
    shadowOf(closeUp, head, lighting.side, 0.014),
  ];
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
    lighting,
    colouring,
    trueColouring: withoutCast(colouring, light),
    extent: sheet.boundsOf(planeOf(sheet, (i) => Math.max(head.values[i], limbs.values[i]))),
    room: {
      area,
      photo: shown,
      ...emptyRoom(wide, room, eraseMasks(closeUp, classes, { head, limbs }, wide, person.pose.mask)),
    },
    close: { area: sheet.area, mattes: packChannels(head, hands, onGown, headShadow), ...skin },
  };
}
