import { DEFAULT_FIGURE } from '../../domain/figure.ts';
import { defaultGown } from '../../domain/gown/default-gown.ts';
import type { Area, Portrait } from '../portrait/portrait.ts';
import type { Pixels } from '../raster/pixels.ts';
import { FIGURE_VIEWPOINT } from './camera.ts';
import { drawnFigure } from './model.ts';
import { STUDIO } from './setting.ts';
import { composeShot, type Shot } from './shot.ts';
import { type Sitter, sitterFromFigure } from './sitter.ts';

const BLANK: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray(4) };
const AREA: Area = { left: -1, bottom: 0, width: 2, height: 2 };

function blankPortrait({ torso, upright, studioColouring }: Sitter): Portrait {
  return {
    shape: torso.shape,
    stance: upright().stance,
    hasLooseClothes: false,
    canRepairRoom: true,
    lighting: STUDIO.lighting,
    colouring: studioColouring,
    trueColouring: studioColouring,
    extent: AREA,
    face: AREA,
    photoArea: AREA,
    density: 1,
    room: {
      area: AREA,
      photo: BLANK,
      haze: BLANK,
      repair: { pixels: BLANK, box: { left: 0, top: 0, width: 1, height: 1 } },
    },
    close: { area: AREA, mattes: BLANK, hair: BLANK, realSkin: BLANK, skinTone: BLANK },
  };
}

/** Painting these tiny shots builds the drawn head and compiles the usual shaders, while she is still choosing a photo. */
export function rehearsalShots(): Shot[] {
  const sitter = sitterFromFigure(DEFAULT_FIGURE);
  const model = drawnFigure(sitter, defaultGown('wedding'));
  const shot = composeShot({
    model,
    setting: STUDIO,
    viewpoint: FIGURE_VIEWPOINT,
    train: 0,
    size: { width: 32, height: 48 },
    print: null,
    sharperPhoto: null,
  });
  const onPhoto = { ...model, portrait: blankPortrait(sitter), face: null, hair: null, pieces: [] };
  return [shot, { ...shot, model: onPhoto, setting: { ...STUDIO, kind: 'room' } }];
}
