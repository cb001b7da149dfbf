import { type ReactElement, useState } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { CATALOGUE } from '../../domain/gown/catalogue.ts';
import { FABRICS } from '../../domain/gown/gown.ts';
import { hasFeature, isEarlyAccess } from '../../domain/perks.ts';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { type Alteration, alterByControl } from '../../workbench/fitting/alterations.ts';
import type { FittingControls } from '../../workbench/fitting/use-fitting.ts';
import { TakePicture } from './take-picture.tsx';

interface FabricStudyProps {
  store: LocalStore;
  design: Design;
  fitting: FittingControls;
}

/** Her gown in every fabric, side by side. It closes when the gown changes, or each edit would cost twelve drawings. */
export function FabricStudy({ store, design, fitting }: FabricStudyProps): ReactElement | null {
  const { plan } = useAllowance();
  const [studiedId, setStudiedId] = useState<string>();
  const version = currentVersion(design);
  if (!hasFeature(plan, 'fabric-study')) return null;

  function adopt(alteration: Alteration): void {
    fitting.alter(alteration);
    scrollTo({ top: 0 });
  }

  return (
    <section aria-labelledby="fabric-study" className="mt-14 border-t border-rule pt-10">
      {isEarlyAccess('fabric-study') && <p className="eyebrow mb-2 text-accent">Early access</p>}
      <h2 id="fabric-study" className="headline text-3xl">
        Fabric study
      </h2>
      <p className="mt-2 text-sm text-muted">This gown in each of our fabrics, side by side.</p>
      {studiedId === version.id && !fitting.isChanging ? (
        <ul className="mt-6 grid grid-cols-2 gap-x-4 gap-y-7 sm:grid-cols-3 lg:grid-cols-4 lg:gap-x-5">
          {FABRICS.map((fabric) => {
            const cut = alterByControl(version, { choices: { bodiceFabric: fabric, skirtFabric: fabric } });
            return (
              <li key={fabric}>
                <button type="button" onClick={() => adopt(cut)} className="group block w-full text-left">
                  <TakePicture store={store} design={design} gown={cut.gown} backdrop={cut.backdrop} />
                  <span className="headline mt-3 block text-xl group-hover:text-accent">
                    {CATALOGUE.fabric[fabric].label}
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
      ) : (
        <Button look="outline" className="mt-6" onClick={() => setStudiedId(version.id)}>
          Draw the study
        </Button>
      )}
    </section>
  );
}
