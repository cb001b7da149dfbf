import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { StaffThread } from '../../../domain/api/admin-threads.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { reasonFor } from '../../../workbench/forms/request-form.tsx';
import { refreshThreads } from './live-threads.tsx';

export function StatusButton({ thread }: { thread: StaffThread }): ReactElement {
  const client = useQueryClient();
  const isOpen = thread.status === 'open';
  const change = { status: isOpen ? 'closed' : 'open', seen: thread.fromBride };
  const { error, isPending, mutate } = useMutation({
    mutationFn: () => postAsStaff(`/threads/${thread.id}/status`, change),
    onSuccess: () => refreshThreads(client),
    networkMode: 'always',
  });
  return (
    <div className="mt-5 grid justify-items-start gap-2 border-t border-rule pt-3">
      <Button look="link" busy={isPending} onClick={() => mutate()}>
        {isOpen ? 'Close conversation' : 'Reopen conversation'}
      </Button>
      {error && <Notice tone="problem">{reasonFor(error)}</Notice>}
    </div>
  );
}
