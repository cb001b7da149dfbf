import type { Cloth } from '../fabric/fabrics.ts';
import type { Mesh } from '../mesh/mesh.ts';

export interface Piece {
  mesh: Mesh;
  cloth: Cloth;
  /** A shell is a sheer layer floating over the skirt; a fitted piece lies on her skin and shades it. */
  role: 'skirt' | 'shell' | 'fitted';
}
