import { Navigate, useRouter } from '@tanstack/react-router';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { PageLoading } from '../../ui/spinner.tsx';

/** Sends a visitor to sign in, and back here afterwards. An expired session still has her work on the device. */
export function SignedInOnly({ children }: { children: ReactNode }): ReactNode {
  const { status } = useSession();
  if (status === 'loading') return <PageLoading />;
  return status === 'signed-out' ? <ToSignIn /> : children;
}

function ToSignIn(): ReactElement {
  const router = useRouter();
  // Read once: the address becomes /auth before this unmounts.
  const [search] = useState({ redirect: router.state.location.href });
  return <Navigate to="/auth" search={search} replace />;
}
