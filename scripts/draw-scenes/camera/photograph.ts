import { hash } from '../../../src/engine/math/noise.ts';
import {
  add,
  between,
  dot,
  normalise,
  subtract,
  type Vec2,
  type Vec3,
} from '../../../src/engine/math/vector.ts';
import type { Size } from '../../../src/engine/raster/plane.ts';
import { SCENE_AREA, SCENE_EYE } from '../../../src/engine/scenes/stage.ts';
import { BLACK, type World } from '../world.ts';
import { Film } from './film.ts';
import { type Dice, type Sight, Tracer } from './tracer.ts';

const EYE: Vec3 = [0, SCENE_EYE.height, SCENE_EYE.distance];
/** The lens's radius in metres: about that of a 135 mm at f/1.8. */
const APERTURE = 0.04;
/** The blur hides most of the noise, so a few rays a pixel are enough. */
const LIGHT_SAMPLES = 2;
/** In metres at her distance: how far the floor's light and its reflections are smoothed. */
const FLOOR_SOFTNESS = 0.018;

/** Where a pixel lies on the upright plane through her. */
export function planePoint(index: number, { width, height }: Size): Vec2 {
  return [
    SCENE_AREA.left + (((index % width) + 0.5) / width) * SCENE_AREA.width,
    SCENE_AREA.bottom + (1 - (Math.floor(index / width) + 0.5) / height) * SCENE_AREA.height,
  ];
}

/** Neighbouring pixels get very different rays, whose errors cancel in the blur. */
function diceFor(x: number, y: number, sample: number): Dice {
  return [
    (x * 0.7548777 + y * 0.5698403 + sample / LIGHT_SAMPLES) % 1,
    (x * 0.4142136 + y * 0.7320508 + sample * 0.618034) % 1,
    (x * 0.236068 + y * 0.6457513 + sample / LIGHT_SAMPLES) % 1,
    (x * 0.3166248 + y * 0.1622777 + sample * 0.618034) % 1,
  ];
}

function meanLight(tracer: Tracer, sight: Sight, x: number, y: number): Vec3 {
  let light = BLACK;
  for (let sample = 0; sample < LIGHT_SAMPLES; sample++)
    light = add(light, tracer.lightOn(sight, diceFor(x, y, sample)), 1 / LIGHT_SAMPLES);
  return light;
}

/** Traces a world through a lens that is focused on her. Gives linear light, in rows from the top. */
export function photograph(world: World, size: Size): Vec3[] {
  const tracer = new Tracer(world);
  const perMetre = size.width / SCENE_AREA.width;
  const blurAt = (distance: number): number =>
    Math.hypot(1, (1 - SCENE_EYE.distance / distance) * APERTURE * perMetre);
  const [picture, floorLight, reflections] = [new Film(size), new Film(size), new Film(size)];
  const floor = new Map<number, Sight>();

  for (let index = 0; index < size.width * size.height; index++) {
    const [x, y] = [index % size.width, Math.floor(index / size.width)];
    const along = normalise(subtract([...planePoint(index, size), 0], EYE));
    const sight = tracer.look(EYE, along);
    if (!sight) picture.expose(x, y, blurAt(Infinity), world.sky(along));
    else if (!sight.isFloor)
      picture.expose(
        x,
        y,
        blurAt(EYE[2] - sight.point[2]),
        tracer.seen(sight, meanLight(tracer, sight, x, y)),
      );
    else {
      floor.set(index, sight);
      floorLight.expose(x, y, FLOOR_SOFTNESS * perMetre, meanLight(tracer, sight, x, y));
      if (!sight.surface.polish) continue;
      const tilt = sight.surface.tilt ?? sight.normal;
      const bounced = add(along, tilt, -2 * dot(along, tilt));
      const onward: Vec3 = [bounced[0], Math.abs(bounced[1]), bounced[2]];
      const mirrored = tracer.look(sight.point, onward);
      const light = mirrored
        ? tracer.seen(mirrored, tracer.lightOn(mirrored, diceFor(x, y, 0)))
        : world.sky(onward);
      // Radii that differ from pixel to pixel give a reflection a soft edge, as a real floor does.
      const roughness = sight.surface.tilt ? 0 : 1 + hash(x, y, 0) * 0.7;
      reflections.expose(x, y, roughness * blurAt(sight.distance + (mirrored?.distance ?? Infinity)), light);
    }
  }

  // The floor is in focus at her feet, so its light is smoothed apart from its pattern.
  const [light, mirrored] = [floorLight.develop(), reflections.develop()];
  for (const [index, sight] of floor) {
    const seen = between(tracer.seen(sight, light[index]), mirrored[index], sight.surface.polish ?? 0);
    picture.expose(index % size.width, Math.floor(index / size.width), blurAt(EYE[2] - sight.point[2]), seen);
  }
  return picture.develop();
}
