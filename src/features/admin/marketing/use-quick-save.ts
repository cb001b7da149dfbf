import { useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { toast } from 'sonner';
import { inForce, type StaffSettings } from '../../../domain/api/admin-settings.ts';
import type { SettingField, SettingValue } from '../../../domain/api/setting-fields.ts';
import { reasonFor } from '../../../workbench/forms/request-form.tsx';
import { changeSite } from '../settings/use-settings.ts';

type Change<Value> = (current: Value) => Value;

/** For a change that is as quickly undone, and so asks nothing first. Presses take turns, each from the last one's result. */
export function useQuickSave<Field extends SettingField>(
  field: Field,
): (change: Change<SettingValue<Field>>) => void {
  const client = useQueryClient();
  const last = useRef(Promise.resolve());

  async function save(change: Change<SettingValue<Field>>): Promise<void> {
    const settings = client.getQueryData<StaffSettings>(['/settings']);
    if (!settings) return;
    const was = inForce(settings, field);
    await changeSite('/settings', { field, was, value: change(was) }).catch((error: unknown) =>
      toast.error(`Nothing was changed. ${reasonFor(error)}`),
    );
    await client.invalidateQueries();
  }
  return (change) => {
    last.current = last.current.then(() => save(change));
  };
}

/** The list with the item at `index` one place on or back. At an end, it stays. */
export function moved<Item>(list: Item[], index: number, step: -1 | 1): Item[] {
  const [item, neighbour] = [list[index], list[index + step]];
  return item && neighbour ? list.with(index, neighbour).with(index + step, item) : list;
}
