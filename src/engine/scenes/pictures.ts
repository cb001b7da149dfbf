import type { Scene } from '../../domain/backdrop.ts';
import type { Lighting } from '../portrait/portrait.ts';
import ballroom from './pictures/ballroom.webp';
import ballroomThumbnail from './pictures/ballroom-thumbnail.webp';
import beach from './pictures/beach.webp';
import beachThumbnail from './pictures/beach-thumbnail.webp';
import chapel from './pictures/chapel.webp';
import chapelThumbnail from './pictures/chapel-thumbnail.webp';
import cityNight from './pictures/city-night.webp';
import cityNightThumbnail from './pictures/city-night-thumbnail.webp';
import garden from './pictures/garden.webp';
import gardenThumbnail from './pictures/garden-thumbnail.webp';
import studio from './pictures/studio.webp';
import studioBlush from './pictures/studio-blush.webp';
import studioBlushThumbnail from './pictures/studio-blush-thumbnail.webp';
import studioCharcoal from './pictures/studio-charcoal.webp';
import studioCharcoalThumbnail from './pictures/studio-charcoal-thumbnail.webp';
import studioSage from './pictures/studio-sage.webp';
import studioSageThumbnail from './pictures/studio-sage-thumbnail.webp';
import studioThumbnail from './pictures/studio-thumbnail.webp';

export interface ScenePicture {
  /** Covers `SCENE_AREA`. */
  url: string;
  /** 240 × 300, and cropped as a picture of her would be. */
  thumbnailUrl: string;
  lighting: Lighting;
}

const GRAIN = 0.01;

/** Drawn by scripts/draw-scenes.ts. The tints are gentle, so that ivory stays ivory. */
export const SCENE_PICTURES: Record<Scene, ScenePicture> = {
  studio: {
    url: studio,
    thumbnailUrl: studioThumbnail,
    lighting: { side: -0.85, colour: [1, 1, 1], grain: GRAIN },
  },
  'studio-blush': {
    url: studioBlush,
    thumbnailUrl: studioBlushThumbnail,
    lighting: { side: -0.85, colour: [1.02, 0.99, 0.985], grain: GRAIN },
  },
  'studio-sage': {
    url: studioSage,
    thumbnailUrl: studioSageThumbnail,
    lighting: { side: -0.85, colour: [0.995, 1, 0.985], grain: GRAIN },
  },
  'studio-charcoal': {
    url: studioCharcoal,
    thumbnailUrl: studioCharcoalThumbnail,
    lighting: { side: -1, colour: [0.97, 0.97, 0.98], grain: GRAIN },
  },
  ballroom: {
    url: ballroom,
    thumbnailUrl: ballroomThumbnail,
    lighting: { side: -0.85, colour: [1.03, 0.98, 0.92], grain: GRAIN },
  },
  chapel: {
    url: chapel,
    thumbnailUrl: chapelThumbnail,
    lighting: { side: -1, colour: [1.01, 0.98, 0.95], grain: GRAIN },
  },
  garden: {
    url: garden,
    thumbnailUrl: gardenThumbnail,
    lighting: { side: -1, colour: [1.03, 1.02, 0.96], grain: GRAIN },
  },
  beach: {
    url: beach,
    thumbnailUrl: beachThumbnail,
    lighting: { side: 1.1, colour: [1.04, 0.97, 0.92], grain: GRAIN },
  },
  'city-night': {
    url: cityNight,
    thumbnailUrl: cityNightThumbnail,
    lighting: { side: 0.9, colour: [0.94, 0.91, 0.9], grain: GRAIN },
  },
};
