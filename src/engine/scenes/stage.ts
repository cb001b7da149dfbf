import type { Area } from '../portrait/portrait.ts';

/** What a scene's picture covers, in metres, on the upright plane where she stands. The floor is at 0. */
export const SCENE_AREA: Area = { left: -1.4, bottom: -0.7, width: 2.8, height: 3.5 };

/** The camera that the scenes are seen from. It is level, with a shifted lens. */
export const SCENE_EYE = { height: 1.25, distance: 5 };
