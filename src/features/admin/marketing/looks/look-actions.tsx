import type { ReactElement } from 'react';
import { MAX_LOOK_LINE, MAX_LOOK_NAME } from '../../../../domain/api/admin-looks.ts';
import { type Faults, lengthFault } from '../../../../domain/forms/fields.ts';
import type { LookTitle, ShownLook } from '../../../../domain/lookbook.ts';
import { Action } from '../../../../workbench/admin/action.tsx';
import { InputField } from '../../../../workbench/forms/field.tsx';
import { useSeen } from '../../settings/use-seen.ts';
import { changeSite } from '../../settings/use-settings.ts';

export function titleFaults({ name, line }: LookTitle): Faults<LookTitle> {
  return {
    name: name.trim() ? lengthFault('The name', name.trim(), MAX_LOOK_NAME) : 'The name must not be empty',
    line: lengthFault('The caption', line.trim(), MAX_LOOK_LINE),
  };
}

export function RetitleAction({
  look,
  titles,
}: {
  look: ShownLook;
  titles: Record<string, LookTitle>;
}): ReactElement {
  const { seen, attempt } = useSeen(titles);
  const isReset = ({ name, line }: LookTitle): boolean => look.id in titles && `${name}${line}`.trim() === '';
  return (
    <Action
      label="Retitle"
      look="link"
      description={`In the gallery and the spotlights alike.${look.id in titles ? ' Empty both to go back to its first title.' : ''}`}
      initial={{ seen, name: look.name, line: look.line }}
      check={(title) => (isReset(title) ? {} : titleFaults(title))}
      run={async (fields, key) => {
        const title = isReset(fields) ? undefined : { name: fields.name, line: fields.line };
        await attempt(fields, key, (was) =>
          changeSite('/settings', { field: 'lookbook.titles', was, value: { ...was, [look.id]: title } }),
        );
        return 'The look is retitled.';
      }}
    >
      {(bind) => (
        <>
          <InputField label="Name" autoComplete="off" data-autofocus {...bind('name')} />
          <InputField label="Caption" autoComplete="off" {...bind('line')} />
        </>
      )}
    </Action>
  );
}

export function DeleteLookAction({ look }: { look: ShownLook }): ReactElement {
  return (
    <Action
      label="Delete"
      look="link"
      description={`“${look.name}” and its pictures will be gone for good, from the gallery and the spotlights alike.`}
      initial={{}}
      run={async () => {
        await changeSite(`/looks/${look.id}/delete`);
        return `“${look.name}” is deleted.`;
      }}
    />
  );
}
