import type { ReactElement, ReactNode } from 'react';
import { StepHeading } from './step-heading.tsx';

interface StepLayoutProps {
  heading: string;
  intro: string;
  stage: ReactNode;
  children: ReactNode;
}

/** The stage beside its panel; on a phone, between the heading and the controls. */
export function StepLayout({ heading, intro, stage, children }: StepLayoutProps): ReactElement {
  return (
    <div className="mx-auto grid max-w-[66rem] animate-rise grid-cols-1 gap-x-12 gap-y-6 md:grid-cols-2 md:grid-rows-[auto_1fr] lg:gap-x-20">
      <div className="md:col-start-2 md:pt-4">
        <StepHeading>{heading}</StepHeading>
        <p className="mt-3 leading-relaxed text-pretty text-muted">{intro}</p>
      </div>
      <div className="empty:hidden md:col-start-1 md:row-span-2 md:row-start-1">{stage}</div>
      <div className="space-y-6 md:col-start-2">{children}</div>
    </div>
  );
}
