import { MessageSquareText, Redo2, SlidersHorizontal, Undo2 } from 'lucide-react';
import { Dialog, Tabs } from 'radix-ui';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { gownTitle } from '../../language/describe-gown.ts';
import { Button } from '../../ui/button.tsx';
import { IconAction } from '../../ui/icon-action.tsx';
import { bestView } from '../../workbench/controls/sections.ts';
import type { EditorProps } from '../../workbench/fitting/editor-props.ts';
import { SaveFailure } from '../../workbench/fitting/fitting-notices.tsx';
import { FullscreenDialog } from '../../workbench/fullscreen-dialog.tsx';
import { FinishBar } from '../../workbench/photoreal/finish-bar.tsx';
import { BackgroundPanel } from './background-panel.tsx';
import { ControlsPanel } from './controls-panel.tsx';
import { DressPanel } from './dress-panel.tsx';
import { EstimateBar } from './estimate-bar.tsx';
import { Stage } from './stage.tsx';
import { useEdits } from './use-edits.ts';
import { useUndo } from './use-undo.ts';

const TAB =
  'min-h-11 shrink-0 border-b-2 border-transparent text-sm text-muted -outline-offset-2 hover:text-ink aria-selected:border-ink aria-selected:font-medium aria-selected:text-ink';
/** Panels stay mounted, so that her unsent words and photos wait for her. */
const PANEL = 'flex min-h-0 grow flex-col outline-none';

/** The gown with the ways to change it: beside it on a wide screen, and in a sheet beneath it on a phone. */
export function Editor({ opening, onClose, ...subject }: EditorProps): ReactElement {
  const { design, fitting } = subject;
  const [tab, setTab] = useState<string>(opening.tab);
  const [usesControls, setUsesControls] = useState(opening.detail !== undefined);
  const [facing, setFacing] = useState(opening.view ?? bestView(opening.detail ?? 'silhouette'));
  const edits = useEdits(subject, facing);
  const { undo, redo } = useUndo(design, fitting, edits);
  const showsWords = tab === 'dress' && !usesControls;

  function takeKey(event: KeyboardEvent): void {
    const isTyping = event.target instanceof HTMLTextAreaElement && event.target.value !== '';
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)?.();
  }

  return (
    <FullscreenDialog
      onClose={onClose}
      onKey={takeKey}
      className="grid grid-cols-1 grid-rows-[48%_52%] bg-linen text-ink landscape:grid-cols-[1fr_min(28rem,55%)] landscape:grid-rows-1"
    >
      <Stage fitting={fitting} facing={facing} onFace={setFacing} />
      <Tabs.Root
        value={tab}
        onValueChange={setTab}
        className="flex min-h-0 flex-col bg-paper pb-safe shadow-2xl shadow-ink/25"
      >
        <div className="flex items-center px-5 pt-2 *:aria-disabled:opacity-45 lg:pt-6 lg:pb-2">
          <div className="min-w-0 grow">
            <Dialog.Title className="headline truncate pb-0.5 text-xl text-nowrap lg:text-2xl">
              {design.title || gownTitle(fitting.shown.gown)}
            </Dialog.Title>
            <p role="status" className="text-xs text-muted">
              {fitting.failure ? 'Not saved' : fitting.saving ? 'Saving…' : 'Saved'}
            </p>
          </div>
          <IconAction icon={Undo2} label="Undo" aria-disabled={!undo} onClick={undo} />
          <IconAction icon={Redo2} label="Redo" aria-disabled={!redo} onClick={redo} />
          <Button onClick={onClose} className="ml-2 min-h-11! px-4!">
            Done
          </Button>
        </div>

        <div className="flex shrink-0 items-center justify-between border-b border-rule pr-3 pl-5">
          <Tabs.List aria-label="What to change" className="flex gap-4">
            <Tabs.Trigger value="dress" className={TAB}>
              Edit Dress
            </Tabs.Trigger>
            <Tabs.Trigger value="background" className={TAB}>
              Change Background
            </Tabs.Trigger>
          </Tabs.List>
          {tab === 'dress' && (
            <button
              type="button"
              title={usesControls ? undefined : 'The controls use none of your edits'}
              onClick={() => setUsesControls(!usesControls)}
              className="flex min-h-11 min-w-11 items-center justify-center gap-1.5 px-2 text-sm text-accent hover:text-ink [&>svg]:size-4"
            >
              {usesControls ? <MessageSquareText aria-hidden /> : <SlidersHorizontal aria-hidden />}
              <span className="max-[23rem]:sr-only">{usesControls ? 'Words' : 'Controls'}</span>
            </button>
          )}
        </div>

        <FinishBar {...subject} view={facing} compact className="shrink-0 border-b border-rule px-5" />

        <Tabs.Content value="dress" forceMount hidden={tab !== 'dress'} tabIndex={-1} className={PANEL}>
          <div hidden={!showsWords} className={PANEL}>
            <DressPanel {...subject} edits={edits} />
          </div>
          {usesControls && (
            <ControlsPanel
              fitting={fitting}
              openAt={opening.detail ?? 'silhouette'}
              facing={facing}
              onFace={setFacing}
            />
          )}
        </Tabs.Content>
        <Tabs.Content
          value="background"
          forceMount
          hidden={tab !== 'background'}
          tabIndex={-1}
          className={PANEL}
        >
          <BackgroundPanel {...subject} edits={edits} />
        </Tabs.Content>
        <EstimateBar {...subject} />
        <SaveFailure fitting={fitting} />
      </Tabs.Root>
    </FullscreenDialog>
  );
}
