import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { newId } from '../../../domain/id.ts';
import type { Currency } from '../../../domain/money.ts';
import { MAX_LINE_LABEL_LENGTH, MAX_QUOTE_LINES } from '../../../domain/orders/quote.ts';
import { Button } from '../../../ui/button.tsx';
import { InputField } from '../../../workbench/forms/field.tsx';
import type { DraftLine } from './answer-draft.ts';

interface AnswerLinesProps {
  lines: DraftLine[];
  currency: Currency;
  faults: Record<string, string | undefined>;
  onChange: (lines: DraftLine[]) => void;
}

export function AnswerLines({ lines, currency, faults, onChange }: AnswerLinesProps): ReactElement {
  const edit = (key: string, change: Partial<DraftLine>): void =>
    onChange(lines.map((line) => (line.key === key ? { ...line, ...change } : line)));
  return (
    <div className="space-y-3">
      {lines.map(({ key, label, amount }, index) => (
        <div key={key} className="grid grid-cols-[1fr_auto] gap-2 sm:grid-cols-[1fr_12rem_auto]">
          <div className="max-sm:col-span-2">
            <InputField
              label={`Line ${index + 1}`}
              maxLength={MAX_LINE_LABEL_LENGTH}
              value={label}
              fault={faults[`label-${key}`]}
              onChange={({ target }) => edit(key, { label: target.value })}
            />
          </div>
          <InputField
            label={`Amount ${index + 1} (${currency})`}
            inputMode="decimal"
            value={amount}
            fault={faults[`amount-${key}`]}
            onChange={({ target }) => edit(key, { amount: target.value })}
          />
          <button
            type="button"
            aria-label={`Remove line ${index + 1}`}
            disabled={lines.length === 1}
            onClick={() => onChange(lines.filter((line) => line.key !== key))}
            className="mt-6 grid size-11 place-items-center text-muted hover:text-ink disabled:opacity-30"
          >
            <X aria-hidden strokeWidth={1.4} className="size-4" />
          </button>
        </div>
      ))}
      {lines.length < MAX_QUOTE_LINES && (
        <Button look="link" onClick={() => onChange([...lines, { key: newId(), label: '', amount: '' }])}>
          Add a line
        </Button>
      )}
    </div>
  );
}
