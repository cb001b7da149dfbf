import type { ReactElement, ReactNode } from 'react';
import { toast } from 'sonner';
import type { BillingOutcome } from '../../domain/api/billing.ts';
import { Button, type ButtonLook } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { useBillingRequest } from '../../workbench/allowance/use-billing-request.ts';

interface BillingButtonProps {
  request: (accountId: string) => Promise<BillingOutcome>;
  /** The toast for success. */
  done?: string;
  /** The title above the reason for a failure. */
  failed: string;
  look?: ButtonLook;
  children: ReactNode;
}

export function BillingButton({ request, done, failed, look, children }: BillingButtonProps): ReactElement {
  const online = useOnline();
  const { busy, problem, run } = useBillingRequest();
  async function press(): Promise<void> {
    if ((await run(request)) && done) toast.success(done);
  }
  return (
    <>
      <Button look={look} busy={busy} disabled={!online} onClick={press}>
        {children}
      </Button>
      {problem && (
        <Notice tone="problem" title={failed} className="mt-2 w-full">
          {problem}
        </Notice>
      )}
    </>
  );
}
