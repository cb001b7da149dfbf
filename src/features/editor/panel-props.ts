import type { EditorProps } from '../../workbench/fitting/editor-props.ts';
import type { Edits } from './use-edits.ts';

/** A panel fills what is left of the sheet's column. */
export interface PanelProps extends Pick<EditorProps, 'store' | 'design' | 'fitting'> {
  edits: Edits;
}
