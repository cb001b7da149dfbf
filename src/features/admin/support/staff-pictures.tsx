import { useQuery } from '@tanstack/react-query';
import { Eye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { pictureLinksSchema } from '../../../domain/api/admin-threads.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { read } from '../../../local/api/request.ts';
import { countOf } from '../../../ui/format.ts';
import { Spinner } from '../../../ui/spinner.tsx';
import { reasonFor } from '../../../workbench/forms/request-form.tsx';
import { PICTURE_FRAME } from '../../../workbench/messages/message-log.tsx';

interface StaffPicturesProps {
  threadId: string;
  /** Null for the picture that she reported. */
  messageId: string | null;
  count: number;
  /** Hers are fetched only when asked for, since each look is logged. */
  areHers: boolean;
}

export function StaffPictures({ threadId, messageId, count, areHers }: StaffPicturesProps): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['pictures', threadId, messageId],
    queryFn: async () =>
      read(await postAsStaff(`/threads/${threadId}/pictures`, { messageId }), pictureLinksSchema),
    enabled: !areHers,
    networkMode: 'always',
    refetchOnReconnect: false,
    gcTime: 0,
  });
  if (data) {
    return data.urls.map((url, index) => (
      <a key={url} href={url} target="_blank" rel="noreferrer" className={PICTURE_FRAME}>
        <img src={url} alt={`Attachment ${index + 1}`} className="size-full object-contain" />
      </a>
    ));
  }
  return (
    <button
      type="button"
      disabled={isFetching}
      onClick={() => {
        setAsked(true);
        void refetch();
      }}
      className={`${PICTURE_FRAME} p-2 text-xs hover:border-ink`}
    >
      <span className="flex flex-col items-center gap-1.5">
        {isFetching ? <Spinner /> : <Eye aria-hidden strokeWidth={1.4} className="size-5" />}
        Show {countOf(count, 'picture')}
        {isAsked && error ? (
          <span role="alert" className="text-alert">
            {reasonFor(error)}
          </span>
        ) : (
          areHers && <span className="text-muted">Noted in the audit log</span>
        )}
      </span>
    </button>
  );
}
