import { type ReactElement, useEffect } from 'react';
import { useStorageFault } from '../../local/hooks/use-storage.ts';
import { applyUpdate, useUpdate } from '../../local/offline/update.ts';
import { StorageError } from '../../local/storage-error.ts';
import { dismissStorageFault } from '../../local/storage-fault.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { ExportWork } from './export-work.tsx';

function explain(error: unknown, online: boolean): { title: string; message: string } {
  if (error instanceof StorageError) return { title: "We can't open your work", message: error.message };
  if (!online) {
    return {
      title: "You're offline",
      message: "This page isn't on your device yet. Reconnect and try again.",
    };
  }
  return {
    title: 'Something went wrong',
    message: "This page couldn't be shown. Anything you have saved is still here.",
  };
}

/** Both ways on load the page afresh, since whatever broke may be the router itself. */
export function ErrorPage({ error }: { error: unknown }): ReactElement {
  const { title, message } = explain(error, useOnline());
  const hasUpdate = useUpdate() === 'ready';
  usePageTitle(title);
  // The banner would only say the same again.
  const isInBanner = useStorageFault()?.message === message;
  useEffect(() => {
    if (isInBanner) dismissStorageFault();
  }, [isInBanner]);
  const reload = (): void => location.reload();
  return (
    <MessagePage
      title={title}
      actions={
        <>
          <Button onClick={() => (hasUpdate ? applyUpdate().catch(reload) : reload())}>Try Again</Button>
          <a href="/" className={buttonClass('outline')}>
            Go home
          </a>
          <div className="mt-2 basis-full text-sm">
            <ExportWork look="link" />
          </div>
        </>
      }
    >
      {message}
    </MessagePage>
  );
}
