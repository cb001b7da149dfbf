import type { ReactElement } from 'react';
import { MAX_REASON_LENGTH } from '../../domain/api/admin-payments.ts';
import { lengthFault } from '../../domain/forms/fields.ts';
import type { Bound } from '../../workbench/admin/action.tsx';
import { MessageField } from '../../workbench/forms/field.tsx';

export function reasonFault(reason: string): string | undefined {
  return reason.trim() ? lengthFault('A reason', reason, MAX_REASON_LENGTH) : 'Please give a reason';
}

export function ReasonField(bound: Bound): ReactElement {
  return <MessageField label="Reason" rows={3} data-autofocus {...bound} />;
}
