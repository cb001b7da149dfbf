import { clsx } from 'clsx';
import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePicture } from '../local/hooks/use-picture.ts';
import { Spinner } from '../ui/spinner.tsx';
import { useOnline } from '../ui/use-online.ts';

interface StoredImageProps {
  hash: string;
  alt: string;
  /** Too small for a sentence. */
  thumbnail?: boolean;
}

/** Fills its parent with a stored picture, or says why it isn't here yet. */
export function StoredImage({ hash, alt, thumbnail = false }: StoredImageProps): ReactElement {
  const { status, url } = usePicture(hash);
  const online = useOnline();
  if (url) return <img src={url} alt={alt} className="size-full animate-appear object-contain" />;

  const missing = online
    ? "We couldn't fetch this picture yet, and will keep trying. It may still be uploading from your other device."
    : "This picture isn't on this device yet. It will appear when you are back online.";
  return (
    <span className="flex size-full animate-appear flex-col items-center justify-center gap-4 p-6 text-center text-sm text-muted [animation-delay:300ms]">
      {status === 'loading' ? <Spinner /> : <CloudOff aria-hidden strokeWidth={1.4} />}
      <span className={clsx('max-w-60', thumbnail && 'sr-only')}>
        {status === 'loading' ? 'Fetching your picture' : missing}
      </span>
    </span>
  );
}
