import { Fragment, type ReactElement, useLayoutEffect, useRef } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { looksTheSame } from '../../workbench/fitting/save-versions.ts';
import type { FittingControls } from '../../workbench/fitting/use-fitting.ts';
import { Exchange, PendingReply, RemarkReply, VersionReply } from './history-entry.tsx';
import type { Edits } from './use-edits.ts';
import { versionChanges } from './version-changes.ts';

interface HistoryProps {
  design: Design;
  fitting: FittingControls;
  edits: Edits;
}

/** Every version in the order it was made, as a conversation, with what came to nothing in between. */
export function History({ design, fitting, edits }: HistoryProps): ReactElement {
  const log = useRef<HTMLDivElement>(null);
  const { versions } = design;
  const { remarks, reading, cancel } = edits;
  const current = currentVersion(design);
  const unsaved = fitting.saving && !looksTheSame(current, fitting.shown) ? fitting.shown : undefined;

  // The newest entry stays in sight as the list grows, and as the panel appears or shrinks.
  useLayoutEffect(() => {
    const element = log.current;
    if (!element) return;
    const observer = new ResizeObserver(() => element.scrollTo({ top: element.scrollHeight }));
    for (const box of [element, ...element.children]) observer.observe(box);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      ref={log}
      role="log"
      aria-label="Edit history"
      className="relative min-h-0 grow overflow-y-auto overscroll-contain px-5 py-4"
    >
      <ol className="space-y-4">
        {versions.map((version, index) => (
          <Fragment key={version.id}>
            <Exchange prompt={version.prompt} photos={version.editPhotos}>
              <VersionReply design={design} version={version} onRestore={() => fitting.restore(version.id)} />
            </Exchange>
            {remarks
              .filter(({ after }) => after === index + 1)
              .map((remark) => (
                <Exchange key={remark.id} prompt={remark.prompt}>
                  <RemarkReply remark={remark} />
                </Exchange>
              ))}
          </Fragment>
        ))}
        {unsaved && (
          <Exchange prompt={unsaved.prompt} photos={unsaved.editPhotos}>
            <PendingReply
              label="Drawing both views…"
              changes={versionChanges(design, current, unsaved)}
              onCancel={fitting.cancel}
            />
          </Exchange>
        )}
        {reading && (
          <Exchange prompt={reading.words} photos={reading.photos}>
            <PendingReply label="Reading your inspiration…" onCancel={cancel} />
          </Exchange>
        )}
      </ol>
      {versions.length === 1 && remarks.length === 0 && !unsaved && !reading && (
        <p className="mt-4 text-sm leading-relaxed text-muted">
          Say what you would change, or add a photo and name the part to borrow. Every version is kept, so you
          can always come back.
        </p>
      )}
    </div>
  );
}
