import type { Design } from '../../domain/documents/design.ts';
import type { Detail } from '../../domain/gown/details.ts';
import type { View } from '../../domain/picture.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import type { Subject } from './edit-toasts.ts';
import type { FittingControls } from './use-fitting.ts';

/** Where the edit panel opens. */
export interface EditorOpening {
  tab: Subject;
  /** Opens the controls, at this detail. */
  detail?: Detail;
  view?: View;
}

/** What a screen hands the edit panel, which is a feature of its own. */
export interface EditorProps {
  store: LocalStore;
  design: Design;
  fitting: FittingControls;
  opening: EditorOpening;
  onClose: () => void;
}
