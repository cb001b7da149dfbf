import { useRouter } from '@tanstack/react-router';
import { type ReactElement, useState, useSyncExternalStore } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { leave, undecided } from './sign-out.ts';

export function SignOutDialog(): ReactElement | null {
  const accountId = useSyncExternalStore(undecided.subscribe, undecided.get);
  const { account } = useSession();
  return account && account.id === accountId ? <KeepOrDiscard /> : null;
}

function KeepOrDiscard(): ReactElement {
  const router = useRouter();
  const [discarding, setDiscarding] = useState(false);
  const stay = (): void => undecided.set(null);

  if (discarding) {
    return (
      <Dialog
        key="discard"
        title="Discard your unsynced work?"
        description="Whatever exists only on this device will be deleted for good. What has synced stays in your account."
        onClose={stay}
        actions={
          <>
            <Button onClick={() => leave(router, true)}>Discard and sign out</Button>
            <Button look="outline" onClick={() => setDiscarding(false)}>
              Go back
            </Button>
          </>
        }
      />
    );
  }
  return (
    <Dialog
      title="Some work hasn't synced"
      description="It exists only on this device. We can keep it here, locked, and send it when you next sign in. No other account will see it."
      onClose={stay}
      actions={
        <>
          <Button onClick={() => leave(router, false)}>Keep it and sign out</Button>
          <Button look="outline" onClick={() => setDiscarding(true)}>
            Discard it
          </Button>
        </>
      }
    />
  );
}
