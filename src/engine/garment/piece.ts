import type { Cloth } from '../fabric/fabrics.ts';
import type { Mesh } from '../mesh/mesh.ts';

/**
 * How a piece is painted.
 * - closed: opaque, and only its outside is ever seen
 * - open: its inside shows, under a short hem or through a cut
 * - fitted: it lies on her skin and shades it
 * - ornament: small and solid
 * - overlay: thread laid on another piece
 * - shell: a sheer layer that floats over the rest
 */
export type Role = 'closed' | 'open' | 'fitted' | 'ornament' | 'overlay' | 'shell';

export interface Piece {
  mesh: Mesh;
  cloth: Cloth;
  role: Role;
  /** Set on the outermost cloth of each part, which is what trims are sewn to. */
  part?: 'bodice' | 'sleeves' | 'skirt';
  /** It hangs behind her, so from behind it is over her arms too. */
  isMantle?: boolean;
}
