/**
 * Heights above the floor in scene units. Every body is scaled to these levels, so a unit is a metre for
 * someone of the standard height. x runs to her left, y up and z the way she faces.
 */
export const LEVEL = {
  ankle: 0.085,
  knee: 0.49,
  hip: 0.9,
  waist: 1.11,
  underbust: 1.215,
  bust: 1.28,
  shoulder: 1.39,
  neck: 1.46,
  chin: 1.505,
  crown: 1.72,
} as const;
