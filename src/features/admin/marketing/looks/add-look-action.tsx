import { type ReactElement, useState } from 'react';
import { TAGS, TYPES } from '../../../../content/gallery.ts';
import { ADDED_PREFIX } from '../../../../domain/api/admin-looks.ts';
import { SCENES } from '../../../../domain/backdrop.ts';
import { DEFAULT_FIGURE, FIGURE_US_SIZE, SKIN_TONES } from '../../../../domain/figure.ts';
import type { Shelf, ShownLook } from '../../../../domain/lookbook.ts';
import { SCENE_DETAILS } from '../../../../domain/scenes.ts';
import { sameJson } from '../../../../domain/sync/same-json.ts';
import { Action } from '../../../../workbench/admin/action.tsx';
import { InputField, MessageField, SelectField } from '../../../../workbench/forms/field.tsx';
import { changeSite } from '../../settings/use-settings.ts';
import { type DrawnLook, inBase64, type Sitting, tagsOf } from './draw-look.ts';
import { titleFaults } from './look-actions.tsx';
import { LookPreview } from './look-preview.tsx';

const MAX_WORDS_LENGTH = 500;

const SIZES = Object.fromEntries(
  Array.from({ length: FIGURE_US_SIZE.max / 2 + 1 }, (_, index) => [index * 2, `US ${index * 2}`]),
);
const TONES = Object.fromEntries(SKIN_TONES.map(({ hex, label }) => [hex, label]));
const PLACES = Object.fromEntries(SCENES.map((scene) => [scene, SCENE_DETAILS[scene].label]));
const { classic, romantic, modern, glamorous, vintage } = TAGS;
const STYLES = { classic, romantic, modern, glamorous, vintage };
const TYPES_ON: Record<Shelf, Record<string, string>> = {
  gallery: TYPES,
  wedding: { wedding: TYPES.wedding },
  evening: { evening: TYPES.evening, cocktail: TYPES.cocktail },
};

const sittingOf = ({ words, category, usSize, skinHex, scene }: Sitting): Sitting => ({
  words,
  category,
  usSize,
  skinHex,
  scene,
});

/** `awaited` is a spotlight that has been Coming Soon, and now gets its gown. */
export function AddLookAction({ shelf, awaited }: { shelf: Shelf; awaited?: ShownLook }): ReactElement {
  const [latest, setLatest] = useState<DrawnLook>();
  const drawingOf = (fields: Sitting): DrawnLook | undefined =>
    sameJson(latest?.sitting, sittingOf(fields)) ? latest : undefined;
  const mayWait = shelf !== 'gallery' && !awaited;

  function wordsFault(fields: Sitting): string | undefined {
    if (!fields.words.trim()) return mayWait ? undefined : 'The gown must be described';
    return drawingOf(fields) ? undefined : 'The gown must be drawn first, so that you see what will be shown';
  }

  return (
    <Action
      label={awaited ? 'Add its gown' : 'Add a look'}
      look={awaited ? 'link' : 'outline'}
      description={`It is drawn here, on a figure, and its pictures become public.${mayWait ? ' With no gown, it shows Coming Soon.' : ''}`}
      initial={{
        name: awaited?.name ?? '',
        line: awaited?.line ?? '',
        words: '',
        category: awaited?.category ?? (shelf === 'evening' ? 'evening' : 'wedding'),
        style: 'classic',
        usSize: String(DEFAULT_FIGURE.usSize),
        skinHex: DEFAULT_FIGURE.skinHex,
        scene: 'garden',
      }}
      check={(fields) => ({ ...titleFaults(fields), words: wordsFault(fields) })}
      run={async (fields, key) => {
        const { name, line, category, style, usSize } = fields;
        const drawn = drawingOf(fields);
        await changeSite('/looks', {
          id: awaited?.id ?? `${ADDED_PREFIX}${key}`,
          shelf,
          name,
          line,
          category,
          usSize: Number(usSize),
          tags: drawn ? [style, ...tagsOf(drawn.gown)] : [],
          gown: drawn?.gown ?? null,
          pictures: drawn ? await inBase64(drawn.pictures) : null,
        });
        return `“${name.trim()}” is on the site.`;
      }}
    >
      {(bind, fields) => (
        <>
          <InputField label="Name" autoComplete="off" data-autofocus {...bind('name')} />
          <InputField label="Caption" autoComplete="off" {...bind('line')} />
          <MessageField
            label="The gown, in words"
            rows={3}
            maxLength={MAX_WORDS_LENGTH}
            {...bind('words')}
            fault={drawingOf(fields) ? undefined : bind('words').fault}
          />
          <div className="grid grid-cols-2 gap-4">
            <SelectField label="Type" choices={TYPES_ON[shelf]} {...bind('category')} />
            <SelectField label="Style" choices={STYLES} {...bind('style')} />
            <SelectField label="Figure's size" choices={SIZES} {...bind('usSize')} />
            <SelectField label="Skin tone" choices={TONES} {...bind('skinHex')} />
          </div>
          <SelectField label="Scene" choices={PLACES} {...bind('scene')} />
          <LookPreview sitting={sittingOf(fields)} drawn={drawingOf(fields)} onDrawn={setLatest} />
        </>
      )}
    </Action>
  );
}
