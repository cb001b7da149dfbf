import type { ReactElement } from 'react';
import { StorageError } from '../../local/storage-error.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { usePageTitle } from '../../ui/use-page-title.ts';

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
  usePageTitle(title);
  return (
    <MessagePage
      title={title}
      actions={
        <>
          <Button onClick={() => location.reload()}>Try Again</Button>
          <a href="/" className={buttonClass('outline')}>
            Go home
          </a>
        </>
      }
    >
      {message}
    </MessagePage>
  );
}
