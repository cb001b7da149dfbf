import { toast } from 'sonner';

export function offerUpdate(accept: () => Promise<void>): void {
  toast('A new version is ready', {
    id: 'update',
    duration: Number.POSITIVE_INFINITY,
    action: { label: 'Update', onClick: () => void accept() },
    cancel: { label: 'Later', onClick: () => undefined },
  });
}
