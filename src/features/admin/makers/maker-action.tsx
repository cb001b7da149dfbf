import type { ReactElement } from 'react';
import { type Maker, type MakerFields, makerFieldsSchema } from '../../../domain/api/admin-makers.ts';
import { faultsBy, typedNumber } from '../../../domain/api/typed-fields.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { InputField, MessageField } from '../../../workbench/forms/field.tsx';

type Typed = Record<keyof MakerFields, string>;

const BLANK: Typed = {
  name: '',
  contact: '',
  email: '',
  phone: '',
  place: '',
  skills: '',
  leadDays: '',
  capacity: '',
};

function typedOf({ name, contact, email, phone, place, skills, leadDays, capacity }: Maker): Typed {
  return {
    name,
    contact,
    email,
    phone,
    place,
    skills,
    leadDays: String(leadDays),
    capacity: String(capacity),
  };
}

function fieldsOf(typed: Typed): MakerFields {
  return { ...typed, leadDays: typedNumber(typed.leadDays), capacity: typedNumber(typed.capacity) };
}

/** Edits a maker, or adds one. */
export function MakerAction({ maker }: { maker?: Maker }): ReactElement {
  return (
    <Action
      label={maker ? 'Edit maker' : 'Add maker'}
      look="solid"
      description="Tech packs go to its email address. Customers never see these details."
      initial={maker ? typedOf(maker) : BLANK}
      check={(typed) => faultsBy(makerFieldsSchema, fieldsOf(typed))}
      run={async (typed, key) => {
        await postAsStaff(`/makers/${maker?.id ?? key}`, fieldsOf(typed));
        return `${typed.name.trim()} is saved.`;
      }}
    >
      {(bind) => (
        <>
          <InputField label="Workroom" autoComplete="off" data-autofocus {...bind('name')} />
          <div className="grid gap-4 sm:grid-cols-2">
            <InputField label="Contact" autoComplete="off" {...bind('contact')} />
            <InputField label="Place" autoComplete="off" {...bind('place')} />
            <InputField label="Email" inputMode="email" autoComplete="off" {...bind('email')} />
            <InputField label="Phone" type="tel" autoComplete="off" {...bind('phone')} />
            <InputField label="Lead time (days)" inputMode="numeric" {...bind('leadDays')} />
            <InputField label="Gowns at once" inputMode="numeric" {...bind('capacity')} />
          </div>
          <MessageField
            label="Skills"
            rows={2}
            placeholder="Corsetry, beading, bias cutting"
            {...bind('skills')}
          />
        </>
      )}
    </Action>
  );
}
