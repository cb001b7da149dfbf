import { type ReactElement, useState } from 'react';
import { addressLines, MAX_NOTE_LENGTH } from '../../../domain/orders/parts.ts';
import { mayOnQuote } from '../../../domain/orders/quote-machine.ts';
import type { HerQuoteStep } from '../../../domain/orders/steps.ts';
import { useStore } from '../../../local/hooks/use-store.ts';
import type { HerQuote } from '../../../local/store/quotes.ts';
import { Button, type ButtonLook } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { MessageField } from '../../forms/field.tsx';
import { RequestForm } from '../../forms/request-form.tsx';
import { useKeptFields } from '../../forms/use-kept-fields.ts';

type Reply = HerQuoteStep['type'];

interface Wording {
  label: string;
  description: string;
  question: string;
  isNeeded?: boolean;
}

function wordingOf(type: Reply, { address }: HerQuote): Wording {
  const why = 'Would you tell us why? (optional)';
  const wordings: Record<Reply, Wording> = {
    'ask-revision': {
      label: 'Ask for a revision',
      description:
        'We look again at the price, the dates or rush. For a changed design, ask for a new quote.',
      question: 'What should change?',
      isNeeded: true,
    },
    'ask-swatches': {
      label: 'Ask for swatches',
      description: `We post pieces of this gown's cloth to ${address ? addressLines(address).join(', ') : 'you'}.`,
      question: address ? 'Other colours or cloths to include (optional)' : 'Where should we send them?',
      isNeeded: !address,
    },
    decline: {
      label: 'Decline quote',
      description: 'This closes the quote. You owe nothing, and your design stays yours.',
      question: why,
    },
    withdraw: {
      label: 'Withdraw request',
      description: 'We stop working on this quote. You can ask again at any time.',
      question: why,
    },
  };
  return wordings[type];
}

interface ReplyProps {
  quote: HerQuote;
  type: Reply;
}

/** Nothing, where the rules do not allow that reply. */
export function ReplyButton({
  look = 'link',
  ...reply
}: ReplyProps & { look?: ButtonLook }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  if (!mayOnQuote(reply.quote, 'bride', reply.type, Date.now())) return null;
  return (
    <>
      <Button look={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {wordingOf(reply.type, reply.quote).label}
      </Button>
      {isOpen && <ReplyDialog {...reply} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReplyDialog({ quote, type, onClose }: ReplyProps & { onClose: () => void }): ReactElement {
  const store = useStore();
  const { label, description, question, isNeeded } = wordingOf(type, quote);
  const { fields, change } = useKeptFields(`${quote.id}:${type}`, { note: '' });
  // The one that she opened this on, should another arrive meanwhile.
  const [answer] = useState(quote.answers.length);
  const [wasTried, setWasTried] = useState(false);
  const note = fields.note.trim();
  const fault = isNeeded && !note ? 'Please add a few words.' : undefined;

  async function send(): Promise<void> {
    setWasTried(true);
    if (fault || !store) return;
    const isOnAnswer = type === 'decline' || type === 'ask-revision';
    await store.quotes.reply(quote.id, isOnAnswer ? { type, answer, note } : { type, note });
    change({ note: '' });
    onClose();
  }

  return (
    <Dialog title={label} description={description} onClose={onClose}>
      <RequestForm action={label} failed="Not sent" onSubmit={send} className="mt-6">
        <MessageField
          label={question}
          rows={4}
          maxLength={MAX_NOTE_LENGTH}
          value={fields.note}
          fault={wasTried ? fault : undefined}
          onChange={({ target }) => change({ note: target.value })}
        />
      </RequestForm>
    </Dialog>
  );
}
