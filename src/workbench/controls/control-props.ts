import type { Gown } from '../../domain/gown/gown.ts';
import type { ControlChange } from '../fitting/alterations.ts';

export interface ControlProps {
  gown: Gown;
  onChange: (change: ControlChange) => void;
}
