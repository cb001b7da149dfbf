import { type ReactElement, type ReactNode, useEffect } from 'react';
import { GownSketch } from '../../../ui/gown-sketch.tsx';

interface LockLayoutProps {
  shopName: string;
  title: string;
  lead: string;
  children?: ReactNode;
}

/** The whole screen, with nothing of any client on it. */
export function LockLayout({ shopName, title, lead, children }: LockLayoutProps): ReactElement {
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <main className="grid min-h-svh content-start md:grid-cols-2 md:content-stretch">
      <div className="on-dark flex flex-col items-center justify-center gap-9 bg-night p-6 text-center md:p-10">
        <GownSketch className="h-[44svh] text-gilt max-md:hidden" />
        <p className="headline text-3xl wrap-anywhere md:text-5xl">{shopName}</p>
      </div>
      <div className="m-auto w-full max-w-sm px-6 py-8">
        <h1 className="headline text-center text-4xl">{title}</h1>
        <p className="mt-3 mb-6 text-center text-sm leading-relaxed text-pretty text-muted">{lead}</p>
        {children}
      </div>
    </main>
  );
}
