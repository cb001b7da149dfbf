import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Reply } from '../../../domain/forms/replies.ts';
import { requestSignInOptions } from '../../../local/api/sign-in-api.ts';
import { buttonClass } from '../../../ui/button.tsx';

/** Whether the server sends mail. Undefined until that is known. */
export function useHasMail(): boolean | undefined {
  return useQuery({ queryKey: ['sign-in-options'], queryFn: requestSignInOptions }).data?.mail;
}

/** Opens the letter, ready to send, in the staff member's own mail program. */
export function MailLink({ to, reply }: { to: string; reply: Reply }): ReactElement {
  const address = encodeURIComponent(to).replace('%40', '@');
  const body = encodeURIComponent(reply.paragraphs.join('\r\n\r\n'));
  return (
    <a
      href={`mailto:${address}?subject=${encodeURIComponent(reply.subject)}&body=${body}`}
      className={buttonClass('link')}
    >
      Open in my mail program
    </a>
  );
}
