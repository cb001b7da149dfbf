import type { ReactElement, ReactNode } from 'react';
import { GownSketch } from './gown-sketch.tsx';

interface MessagePageProps {
  eyebrow?: string;
  title: string;
  children: ReactNode;
  actions: ReactNode;
}

/** A whole page with one thing to say: empty, offline, broken or not found. */
export function MessagePage({ eyebrow, title, children, actions }: MessagePageProps): ReactElement {
  return (
    <div className="page flex flex-1 animate-rise flex-col items-center justify-center py-16 text-center">
      <GownSketch className="h-48 text-accent" />
      {eyebrow && <p className="eyebrow mt-8 -mb-5 text-accent">{eyebrow}</p>}
      <h1 className="headline mt-8 text-4xl md:text-6xl">{title}</h1>
      <p className="mt-5 max-w-md leading-relaxed text-pretty text-muted">{children}</p>
      <div className="mt-9 flex flex-wrap justify-center gap-3">{actions}</div>
    </div>
  );
}
