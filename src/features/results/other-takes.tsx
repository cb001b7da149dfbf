import type { ReactElement } from 'react';
import { currentVersion, type Design, type Take } from '../../domain/documents/design.ts';
import { changedDetails } from '../../domain/gown/details.ts';
import { describeDetail } from '../../language/describe-detail.ts';
import { gownTitle } from '../../language/describe-gown.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { alterToTake } from '../../workbench/fitting/alterations.ts';
import type { FittingControls } from '../../workbench/fitting/use-fitting.ts';
import { TakePicture } from './take-picture.tsx';

interface OtherTakesProps {
  store: LocalStore;
  design: Design;
  fitting: FittingControls;
}

export function OtherTakes({ store, design, fitting }: OtherTakesProps): ReactElement | null {
  if (design.takes.length === 0) return null;
  // The saved one, so that trying backdrops in quick succession doesn't redraw the takes for each.
  const { backdrop } = currentVersion(design);
  // The first reading is among them, so that she can go back to it.
  const takes = [...design.versions.slice(0, 1), ...design.takes];

  function adopt(take: Take): void {
    fitting.alter(alterToTake(take, fitting.shown.backdrop));
    scrollTo({ top: 0 });
  }

  return (
    <section aria-labelledby="other-takes" className="mt-14 border-t border-rule pt-10">
      <h2 id="other-takes" className="headline text-3xl">
        Other takes
      </h2>
      <p className="mt-2 text-sm text-muted">
        What you first asked for, with other ideas for what you left unsaid.
      </p>
      <ul className="mt-6 grid grid-cols-2 gap-x-4 gap-y-7 sm:grid-cols-3 lg:grid-cols-4 lg:gap-x-5">
        {takes.map((take) => (
          <li
            key={JSON.stringify(take.gown)}
            hidden={changedDetails(take.gown, fitting.shown.gown).length === 0}
          >
            <button type="button" onClick={() => adopt(take)} className="group block w-full text-left">
              <TakePicture
                key={JSON.stringify(backdrop)}
                store={store}
                design={design}
                gown={take.gown}
                backdrop={backdrop}
              />
              <span className="headline mt-3 block text-xl group-hover:text-accent">
                {gownTitle(take.gown)}
              </span>
              <span className="mt-1 block text-xs text-muted">{describeDetail(take.gown, 'neckline')}</span>
              <span className="mt-2 block text-sm underline decoration-edge underline-offset-[6px]">
                Use this take
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
