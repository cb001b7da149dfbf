import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import type { Detail } from '../../domain/gown/details.ts';
import {
  BodiceFabricControl,
  ColourControl,
  GownFabricControl,
  LiningControl,
  PatternControl,
} from './cloth-controls.tsx';
import type { ControlProps } from './control-props.ts';
import { ExtraControl, FullnessControl, LengthControl, OptionControl } from './cut-controls.tsx';
import { SECTION_NAMES, SECTIONS, sectionOf } from './sections.ts';
import { TrimControl } from './trim-control.tsx';

function controlsFor(props: ControlProps): Record<Detail, ReactElement> {
  return {
    category: <OptionControl {...props} field="category" title="Occasion" />,
    silhouette: <OptionControl {...props} field="silhouette" title="Silhouette" />,
    fullness: <FullnessControl {...props} />,
    waist: <OptionControl {...props} field="waist" title="Waist" />,
    pattern: <PatternControl {...props} />,
    colour: <ColourControl {...props} />,
    lining: <LiningControl {...props} />,
    skirtFabric: <GownFabricControl {...props} />,
    bodiceFabric: <BodiceFabricControl {...props} />,
    neckline: <OptionControl {...props} field="neckline" title="Neckline" />,
    straps: <OptionControl {...props} field="straps" title="Straps" />,
    sleeveLength: <OptionControl {...props} field="sleeveLength" title="Sleeve length" />,
    sleeveShape: <OptionControl {...props} field="sleeveShape" title="Sleeve shape" />,
    sheerSleeves: <ExtraControl {...props} field="sheerSleeves" />,
    hem: <OptionControl {...props} field="hem" title="Length" />,
    trainCm: <LengthControl {...props} field="trainCm" />,
    treatment: <OptionControl {...props} field="treatment" title="Folds" />,
    slit: <OptionControl {...props} field="slit" title="Slit" />,
    overskirt: <ExtraControl {...props} field="overskirt" />,
    pockets: <ExtraControl {...props} field="pockets" />,
    back: <OptionControl {...props} field="back" title="Back" />,
    closure: <OptionControl {...props} field="closure" title="Closure" />,
    trims: <TrimControl {...props} />,
    veilCm: <LengthControl {...props} field="veilCm" />,
    cape: <OptionControl {...props} field="cape" title="Cape" />,
    gloves: <OptionControl {...props} field="gloves" title="Gloves" />,
    headscarf: <ExtraControl {...props} field="headscarf" />,
  };
}

const scrollToTop = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'start' });
const scrollToCentre = (element: HTMLElement | null): void =>
  element?.scrollIntoView({ block: 'nearest', inline: 'center' });

/** Pictured options for every detail of a gown. It fills what is left of a flex column, and scrolls within it. */
export function GownControls({ openAt, ...props }: ControlProps & { openAt: Detail }): ReactElement {
  const controls = controlsFor(props);
  const first = sectionOf(openAt);
  return (
    <Tabs.Root defaultValue={first} className="flex min-h-0 grow flex-col">
      <Tabs.List
        aria-label="Parts of the gown"
        className="flex shrink-0 overflow-x-auto border-b border-rule px-2 [scrollbar-width:none] pointer-fine:flex-wrap"
      >
        {SECTION_NAMES.map((name) => (
          <Tabs.Trigger
            key={name}
            value={name}
            ref={name === first ? scrollToCentre : undefined}
            className="min-h-11 shrink-0 px-3 text-sm text-muted decoration-2 underline-offset-8 -outline-offset-2 hover:text-ink aria-selected:text-ink aria-selected:underline"
          >
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {SECTION_NAMES.map((name) => (
        <Tabs.Content
          key={name}
          value={name}
          tabIndex={-1}
          className="min-h-0 grow overflow-y-auto overscroll-contain px-5 pb-6 outline-none"
        >
          {SECTIONS[name].map((detail) => (
            <div
              key={detail}
              ref={detail === openAt ? scrollToTop : undefined}
              className="pt-4 empty:hidden lg:pt-6"
            >
              {controls[detail]}
            </div>
          ))}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
