import { charactersOf } from '../../domain/characters.ts';
import { type Design, type DesignData, MAX_TITLE_LENGTH } from '../../domain/documents/design.ts';
import { designTitle } from '../../workbench/design-title.ts';

const SUFFIX = ' (copy)';

/** The same gown, history and pictures under a new name, which is cut short if the suffix wouldn't fit. */
export function duplicateOf(design: Design): DesignData {
  const name = charactersOf(designTitle(design));
  while (name.join('').length + SUFFIX.length > MAX_TITLE_LENGTH) name.pop();
  return { ...design, title: name.join('').trimEnd() + SUFFIX, favourite: false };
}
