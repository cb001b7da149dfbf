import { useNavigate, useRouteContext } from '@tanstack/react-router';
import { Command } from 'cmdk';
import { Search, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactElement, useState } from 'react';
import { type SearchEntry, searchSite } from './search-index.ts';

/** Open for as long as it is rendered, so the query never outlasts it. */
export function SearchDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [query, setQuery] = useState('');
  const [opener] = useState(() => document.activeElement);
  const navigate = useNavigate();
  const { opensOnLanding } = useRouteContext({ from: '__root__' });
  const results = searchSite(query);

  function choose({ to, hash }: SearchEntry): void {
    onClose();
    // The landing page has no spotlights; the gallery has the same gowns.
    void navigate(to === '/' && opensOnLanding ? { to: '/gallery' } : { to, hash });
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 animate-appear bg-ink/45 [animation-duration:200ms]" />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus({ preventScroll: true })}
          className="fixed inset-x-0 top-0 z-50 mx-auto max-w-2xl animate-rise bg-paper pt-[env(safe-area-inset-top)] shadow-2xl shadow-ink/30 outline-none [animation-duration:250ms] md:top-[12svh]"
        >
          <Dialog.Title className="sr-only">Search</Dialog.Title>
          <Command label="Search" shouldFilter={false} vimBindings={false} loop>
            <div className="flex items-center gap-3 border-b border-edge pr-14 pl-5 md:gap-4 md:pl-7">
              <Search aria-hidden strokeWidth={1.4} className="size-5 shrink-0 text-accent" />
              <Command.Input
                value={query}
                onValueChange={setQuery}
                maxLength={100}
                placeholder="Search pages, features, or content..."
                className="h-16 min-w-0 flex-1 bg-transparent font-display text-xl outline-none placeholder:text-muted md:h-20 md:text-2xl"
              />
            </div>
            <Command.List
              label="Pages"
              hidden={results.length === 0}
              className="max-h-[62svh] overflow-y-auto overscroll-contain py-2"
            >
              {results.map((result) => (
                <Command.Item
                  key={result.title}
                  value={result.title}
                  onSelect={() => choose(result)}
                  className="flex cursor-pointer items-center justify-between gap-6 border-l-2 border-transparent py-2.5 pr-5 pl-4.5 data-[selected=true]:border-accent data-[selected=true]:bg-linen md:pr-7 md:pl-6.5"
                >
                  <span>
                    <span className="block font-display text-xl leading-tight">{result.title}</span>
                    <span className="block text-xs text-muted">{result.description}</span>
                  </span>
                  <span className="eyebrow text-accent max-sm:sr-only">{result.category}</span>
                </Command.Item>
              ))}
            </Command.List>
          </Command>
          <p role="status" className="px-7 text-center text-sm wrap-anywhere text-muted not-empty:py-12">
            {results.length === 0 && `No results found for "${query}"`}
          </p>
          <Dialog.Close
            aria-label="Close"
            className="absolute top-[calc(0.625rem+env(safe-area-inset-top))] right-2 grid size-11 place-items-center md:top-4.5 md:right-4"
          >
            <X aria-hidden strokeWidth={1.4} className="size-5" />
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
