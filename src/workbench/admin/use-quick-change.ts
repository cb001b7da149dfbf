import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { toast } from 'sonner';
import { postAsStaff } from '../../local/api/admin-api.ts';
import { reasonFor } from '../forms/request-form.tsx';

/** Posts with no dialog, for a change that one press undoes. Afterwards, everything on show is read again. */
export function useQuickChange<Body extends object>(
  path: string,
  done?: string,
): UseMutationResult<Response, Error, Body> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body: Body) => postAsStaff(path, body),
    networkMode: 'always',
    onSuccess: () => void (done && toast.success(done)),
    onError: (error) => void toast.error(reasonFor(error)),
    onSettled: () => client.invalidateQueries(),
  });
}
