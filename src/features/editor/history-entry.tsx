import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Design, DesignVersion } from '../../domain/documents/design.ts';
import { parentOf } from '../../domain/documents/design-history.ts';
import { gownTitle } from '../../language/describe-gown.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { Button } from '../../ui/button.tsx';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { useFinish } from '../../workbench/photoreal/finished-pictures.ts';
import { isLeftToFinish } from '../../workbench/photoreal/wishes.ts';
import { quoted } from '../../workbench/quoted.ts';
import { StoredImage } from '../../workbench/stored-image.tsx';
import type { Remark } from './use-edits.ts';
import { versionChanges } from './version-changes.ts';

const MAX_WORDS_QUOTED = 8;

interface ExchangeProps {
  /** Her side of it. A control's change has no words. */
  prompt: string;
  photos?: readonly string[];
  children: ReactNode;
}

export function Exchange({ prompt, photos = [], children }: ExchangeProps): ReactElement {
  return (
    <li className="space-y-2 text-sm leading-relaxed wrap-anywhere">
      {photos.length > 0 && (
        <div className="flex justify-end gap-1.5">
          {photos.map((hash, index) => (
            <span key={hash} className="h-16 w-12 overflow-hidden bg-linen">
              <StoredImage hash={hash} alt={`Inspiration ${index + 1}`} thumbnail />
            </span>
          ))}
        </div>
      )}
      {prompt && (
        <p className="ml-auto w-fit max-w-[85%] rounded-2xl rounded-br-sm bg-linen px-4 py-2 whitespace-pre-line">
          {prompt}
        </p>
      )}
      {children}
    </li>
  );
}

interface VersionReplyProps {
  design: Design;
  version: DesignVersion;
  onRestore: () => void;
}

export function VersionReply({ design, version, onRestore }: VersionReplyProps): ReactElement {
  const { versions, currentVersionId } = design;
  const { front, adjustments, unknownWords } = version;
  const number = versions.indexOf(version) + 1;
  const parent = parentOf(design, version);
  const parentNumber = parent ? versions.indexOf(parent) + 1 : 0;
  const changes = parent ? versionChanges(design, parent, version) : [];
  const isCurrent = version.id === currentVersionId;
  return (
    <div className={clsx('flex gap-3 border bg-card p-3', isCurrent ? 'border-ink' : 'border-rule')}>
      <span className="grid h-18 w-12 shrink-0 place-items-center overflow-hidden bg-linen">
        {front ? (
          <StoredImage hash={front.thumbnail ?? front.hash} alt="" thumbnail />
        ) : (
          <GownSketch className="h-12 text-edge" />
        )}
      </span>
      <div className="min-w-0 grow">
        <div className="-mt-3 -mb-2 flex items-center justify-between gap-3">
          <p className="eyebrow text-muted">
            Version {number}
            {parentNumber !== number - 1 && ` · from ${parentNumber}`}
          </p>
          {/* One button in both states, so that restoring keeps the keyboard's place. */}
          <Button
            look="link"
            aria-label={isCurrent ? `Version ${number} is current` : `Restore version ${number}`}
            aria-disabled={isCurrent}
            onClick={isCurrent ? undefined : onRestore}
            className="shrink-0 text-xs aria-disabled:cursor-default! aria-disabled:no-underline"
          >
            {isCurrent ? 'Current' : 'Restore'}
          </Button>
        </div>
        {parent ? (
          <>
            {(changes.length > 0 || unknownWords.length === 0) && (
              <p className="text-xs text-accent">✓ Changes applied successfully</p>
            )}
            <Changes lines={changes} />
            {adjustments.map((note) => (
              <p key={note} className="mt-1 text-xs text-muted">
                {note}
              </p>
            ))}
            {unknownWords.length > 0 && <UnusedWords design={design} version={version} />}
          </>
        ) : (
          <p>Your first design: {gownTitle(version.gown)}</p>
        )}
      </div>
    </div>
  );
}

function UnusedWords({ design, version }: Omit<VersionReplyProps, 'onRestore'>): ReactElement {
  const finish = useFinish(useStore(), design, version.id);
  const words = quoted(version.unknownWords.slice(0, MAX_WORDS_QUOTED));
  return (
    <p className="mt-1 text-xs text-muted">
      {isLeftToFinish(version, finish)
        ? `We can't draw ${words}, so that is left to the photoreal finish.`
        : `We couldn't use ${words}.`}
    </p>
  );
}

function Changes({ lines }: { lines: readonly string[] }): ReactElement {
  return (
    <>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
}

interface PendingReplyProps {
  label: string;
  changes?: readonly string[];
  onCancel: () => void;
}

export function PendingReply({ label, changes = [], onCancel }: PendingReplyProps): ReactElement {
  return (
    <div className="border border-dashed border-edge px-3 pb-0 has-[>p]:pb-3">
      <div className="flex items-center gap-2.5 text-muted">
        <Spinner /> <span className="grow">{label}</span>
        <Button look="link" onClick={onCancel} className="text-xs">
          Cancel
        </Button>
      </div>
      <Changes lines={changes} />
    </div>
  );
}

export function RemarkReply({ remark: { outcome, reason, retry } }: { remark: Remark }): ReactElement {
  const hasFailed = outcome === 'failed';
  return (
    <div
      className={clsx('border-l-2 px-3 py-2', hasFailed ? 'border-alert bg-blush' : 'border-accent bg-card')}
    >
      {hasFailed && <p className="font-medium text-alert">⚠ Failed to apply changes</p>}
      <p>{hasFailed ? reason : `Nothing changed. ${reason}`}</p>
      <p className="text-xs text-muted">This used none of your edits.</p>
      {retry && (
        <Button look="link" onClick={retry}>
          Try Again
        </Button>
      )}
    </div>
  );
}
