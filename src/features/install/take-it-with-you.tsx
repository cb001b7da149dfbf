import type { ReactElement, ReactNode } from 'react';
import { useInstallWay } from '../../local/offline/install.ts';
import { InstallControl } from './install-control.tsx';
import { OfflineControl } from './offline-control.tsx';

export function InstallBand({ children }: { children: ReactNode }): ReactElement {
  return (
    <section aria-labelledby="take-it-with-you" className="bg-linen">
      <div className="page grid items-center gap-x-16 gap-y-7 py-12 md:grid-cols-[1fr_22rem] md:py-16">
        <div className="flex items-start gap-5 md:items-center md:gap-7">
          <img src="/favicon.svg" alt="" className="size-14 md:size-20" />
          <div>
            <h2 id="take-it-with-you" className="headline text-3xl md:text-4xl">
              Take the studio with you
            </h2>
            <p className="mt-2 max-w-lg text-sm leading-relaxed text-pretty text-muted">
              Keep it on this device, and design on the train or in a fitting room with no signal.
            </p>
          </div>
        </div>
        <div className="space-y-4 text-sm leading-relaxed">{children}</div>
      </div>
    </section>
  );
}

/** For the home page. */
export function TakeItWithYou(): ReactElement {
  const way = useInstallWay();
  return (
    <InstallBand>
      {way && <InstallControl way={way} />}
      <OfflineControl />
    </InstallBand>
  );
}
