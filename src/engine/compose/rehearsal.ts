import { DEFAULT_FIGURE } from '../../domain/figure.ts';
import { defaultGown } from '../../domain/gown/default-gown.ts';
import { FIGURE_VIEWPOINT } from './camera.ts';
import { drawnFigure } from './model.ts';
import { STUDIO } from './setting.ts';
import { composeShot, type Shot } from './shot.ts';
import { sitterFromFigure } from './sitter.ts';

/** Painting these tiny shots builds the drawn head and compiles the usual shaders, while she is still choosing a photo. */
export function rehearsalShots(): Shot[] {
  return [
    composeShot({
      model: drawnFigure(sitterFromFigure(DEFAULT_FIGURE), defaultGown('wedding')),
      setting: STUDIO,
      viewpoint: FIGURE_VIEWPOINT,
      train: 0,
      size: { width: 32, height: 48 },
      print: null,
      sharperPhoto: null,
    }),
  ];
}
