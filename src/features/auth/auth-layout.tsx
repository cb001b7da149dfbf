import type { ReactElement, ReactNode } from 'react';

interface AuthLayoutProps {
  heading: string;
  lead?: ReactNode;
  children?: ReactNode;
}

export function AuthLayout({ heading, lead, children }: AuthLayoutProps): ReactElement {
  return (
    <div className="grid flex-1 lg:grid-cols-2">
      <div className="relative bg-night max-lg:hidden">
        <img
          src="/images/hero-back.webp"
          alt=""
          loading="lazy"
          className="absolute inset-0 m-auto max-h-[84%] rounded-t-full"
        />
      </div>
      <div className="mx-auto w-full max-w-md self-start px-5 py-10 lg:py-14">
        <h1 className="headline text-4xl lg:text-5xl">{heading}</h1>
        {lead && (
          <p role="status" className="mt-3 text-sm leading-relaxed wrap-anywhere text-muted">
            {lead}
          </p>
        )}
        {children}
      </div>
    </div>
  );
}
