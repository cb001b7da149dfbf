import type { ComponentProps, ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useOnline } from '../../ui/use-online.ts';
import type { Request } from './use-request.ts';

interface RequestButtonProps extends ComponentProps<typeof Button> {
  request: Request;
}

/** A button that needs a connection, and says why it did not work. */
export function RequestButton({ request, disabled, ...button }: RequestButtonProps): ReactElement {
  const online = useOnline();
  return (
    <div className="grid gap-2.5">
      {request.problem && <Notice tone="problem">{request.problem}</Notice>}
      <Button busy={request.busy} disabled={disabled || !online} {...button} />
      {!online && <p className="text-xs text-muted">This needs a connection. Nothing is sent later.</p>}
    </div>
  );
}
