import { type ReactElement, useEffect, useRef } from 'react';

/** A new step replaces the control she just used, so its heading picks up the focus that would be lost. */
export function StepHeading({ children }: { children: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo({ top: 0 });
    if (navigator.userActivation?.hasBeenActive) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} className="headline text-4xl lg:text-5xl">
      {children}
    </h1>
  );
}
