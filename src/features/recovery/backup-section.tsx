import { type ChangeEvent, type ReactElement, useRef, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { countOf } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { PanelSection } from '../../ui/panel-section.tsx';
import { toFailure } from '../../workbench/failure.ts';
import { ExportWork } from './export-work.tsx';
import { listWork } from './list-work.ts';

interface Outcome {
  tone: 'note' | 'problem';
  message: string;
}

async function bringIn(file: File): Promise<Outcome> {
  try {
    const { importWork } = await import('../../local/backup/backup.ts');
    const { unchanged, skipped, ...added } = await importWork(file);
    const isNew = added.designs + added.drafts + added.pictures > 0;
    const sentences = [
      isNew && `Imported ${listWork(added)}.`,
      !isNew && (unchanged > 0 ? 'Everything we could read was here already.' : 'Nothing was imported.'),
      skipped > 0 && `${countOf(skipped, 'item')} couldn't be read by this version of the app.`,
    ];
    return { tone: 'note', message: sentences.filter(Boolean).join(' ') };
  } catch (error) {
    return { tone: 'problem', message: toFailure(error, "This file couldn't be imported.").message };
  }
}

export function BackupSection(): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome | 'busy'>();

  async function take({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files ?? [];
    if (!file) return;
    setOutcome('busy');
    setOutcome(await bringIn(file));
    // Or choosing the same file again would do nothing.
    target.value = '';
  }

  return (
    <PanelSection title="A copy of your own">
      <p className="text-muted">Save what is on this device as one file, or bring such a file back in.</p>
      <div className="flex flex-wrap gap-x-7">
        <ExportWork look="link" />
        <Button look="link" busy={outcome === 'busy'} onClick={() => picker.current?.click()}>
          Import a file
        </Button>
      </div>
      <input ref={picker} type="file" hidden onChange={take} />
      {typeof outcome === 'object' && (
        <Notice tone={outcome.tone} className="mt-2">
          {outcome.message}
        </Notice>
      )}
    </PanelSection>
  );
}
