import { useCallback, useEffect, useState } from 'react';
import type { Provider } from '../../domain/documents/statement.ts';
import { requestProvider } from '../../local/api/billing-api.ts';
import { useOnline } from '../../ui/use-online.ts';

/** How this studio takes payment. It is asked afresh, because she agrees to what she is told of it. */
export function useProvider(): { provider: Provider | undefined; retry: (() => void) | undefined } {
  const online = useOnline();
  const [answer, setAnswer] = useState<Provider | 'failed'>();
  const ask = useCallback((): void => {
    setAnswer(undefined);
    requestProvider().then(setAnswer, () => setAnswer('failed'));
  }, []);
  useEffect(() => {
    if (online) ask();
  }, [online, ask]);
  return answer === 'failed' ? { provider: undefined, retry: ask } : { provider: answer, retry: undefined };
}
