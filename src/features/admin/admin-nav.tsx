import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { LayoutGrid } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { GROUPS, SECTIONS, type Section } from './sections.ts';

const sectionsIn = (group: Section['group']): Section[] => SECTIONS.filter((each) => each.group === group);

/** A wide screen lists every section. A narrow one shows the open section's group, and the rest on request. */
export function AdminNav({ open }: { open: Section | undefined }): ReactElement {
  const [isIndexOpen, setIndexOpen] = useState(false);
  const close = (): void => setIndexOpen(false);
  return (
    <nav aria-label="Admin" className="border-rule max-xl:border-b xl:border-r print:hidden">
      <div className="top-14 space-y-2.5 pt-7 max-xl:hidden [@media(min-height:52rem)]:sticky">
        <Groups listClass="grid grid-cols-2" />
      </div>
      <div className="flex items-center gap-5 xl:hidden">
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => setIndexOpen(true)}
          className="eyebrow flex min-h-12 shrink-0 items-center gap-2 border-r border-rule pr-5 text-accent"
        >
          <LayoutGrid aria-hidden strokeWidth={1.4} className="size-4" />
          All screens
        </button>
        <ul className="flex gap-x-6 overflow-x-auto [scrollbar-width:none]">
          {sectionsIn(open?.group ?? GROUPS[0]).map((section) => (
            <li key={section.to} ref={section === open ? reveal : undefined} className="shrink-0">
              <SectionLink section={section} className="min-h-12 border-b text-xl" />
            </li>
          ))}
        </ul>
      </div>
      {isIndexOpen && (
        <Dialog title="Admin" description="Choose a screen." place="wide" onClose={close}>
          <div className="mt-6 grid grid-cols-2 gap-6 sm:grid-cols-3">
            <Groups onChoose={close} />
          </div>
        </Dialog>
      )}
    </nav>
  );
}

/** On a phone the row scrolls, and the open section may be past its edge. */
function reveal(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

function Groups({ listClass, onChoose }: { listClass?: string; onChoose?: () => void }): ReactElement[] {
  const id = useId();
  return GROUPS.map((group) => (
    <div key={group}>
      <p id={id + group} className="eyebrow text-accent">
        {group}
      </p>
      <ul aria-labelledby={id + group} className={listClass}>
        {sectionsIn(group).map((section) => (
          <li key={section.to}>
            <SectionLink
              section={section}
              className="min-h-11 text-lg underline-offset-[6px] aria-[current=page]:font-semibold aria-[current=page]:underline"
              onClick={onChoose}
            />
          </li>
        ))}
      </ul>
    </div>
  ));
}

interface SectionLinkProps {
  section: Section;
  className: string;
  onClick?: () => void;
}

function SectionLink({ section, className, onClick }: SectionLinkProps): ReactElement {
  return (
    <Link
      to={section.to}
      activeOptions={{ exact: true, includeSearch: false }}
      onClick={onClick}
      className={clsx(
        'flex min-w-11 items-center border-transparent font-display text-muted -outline-offset-2 hover:text-ink aria-[current=page]:border-ink aria-[current=page]:text-ink',
        className,
      )}
    >
      {section.label}
      {section.Count && <section.Count />}
    </Link>
  );
}
