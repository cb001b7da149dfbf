import { useCallback, useEffect, useState } from 'react';
import { isRefusal } from '../local/api/api-error.ts';

type Answer<T> = { value: T } | 'loading' | 'refused' | 'unreachable';

interface Asking<T> {
  answer: Answer<T>;
  setValue(value: T): void;
  askAgain(): void;
}

/** What the server says, asked again when the connection returns. */
export function useAnswer<T>(ask: () => Promise<T>): Asking<T> {
  const [answer, setAnswer] = useState<Answer<T>>('loading');
  const askAgain = useCallback(() => {
    if (!navigator.onLine) return setAnswer('unreachable');
    ask().then(
      (value) => setAnswer({ value }),
      (error) => setAnswer(isRefusal(error) ? 'refused' : 'unreachable'),
    );
  }, [ask]);

  useEffect(() => {
    askAgain();
    addEventListener('online', askAgain);
    return () => removeEventListener('online', askAgain);
  }, [askAgain]);

  return { answer, setValue: (value) => setAnswer({ value }), askAgain };
}
