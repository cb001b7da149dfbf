import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { shownPicturesSchema } from '../../../domain/api/admin-orders.ts';
import type { FrozenDesign } from '../../../domain/orders/parts.ts';
import { describeGown } from '../../../language/describe-gown.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { read } from '../../../local/api/request.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { reasonFor } from '../../../workbench/forms/request-form.tsx';
import { Section, Words } from './record-parts.tsx';

interface FrozenGownProps {
  design: FrozenDesign;
  /** The quote or order, under /api/admin. */
  path: string;
}

export function FrozenGown({ design, path }: FrozenGownProps): ReactElement {
  return (
    <Section title="The gown">
      <Words>{describeGown(design.gown)}</Words>
      {design.words && (
        <blockquote className="mt-3 border-l border-rule pl-4 text-muted">
          <Words>{`In her words: ${design.words}`}</Words>
        </blockquote>
      )}
      <Pictures path={path} />
    </Section>
  );
}

/** They are of her, so they are fetched only when asked for. */
function Pictures({ path }: { path: string }): ReactElement {
  const { data, error, isPending, mutate } = useMutation({
    mutationFn: async () => read(await postAsStaff(`${path}/pictures`), shownPicturesSchema),
    networkMode: 'always',
  });
  if (data?.pictures.length === 0) return <p className="mt-4 text-sm text-muted">There are no pictures.</p>;
  if (data) {
    return (
      <ul className="mt-4 grid grid-cols-3 gap-2">
        {data.pictures.map(({ label, url, width, height }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two claims can have one photo, and the list never changes
          <li key={index}>
            <a href={url} target="_blank" rel="noreferrer" className="block text-xs text-muted">
              <img src={url} alt="" width={width} height={height} className="mb-1 w-full bg-card" />
              {label}
            </a>
          </li>
        ))}
      </ul>
    );
  }
  return (
    <div className="mt-4 grid gap-2">
      <Button look="outline" busy={isPending} onClick={() => mutate()}>
        Show her pictures
      </Button>
      <p className="text-xs text-muted">Each look is noted in the audit log.</p>
      {error && <Notice tone="problem">{reasonFor(error)}</Notice>}
    </div>
  );
}
