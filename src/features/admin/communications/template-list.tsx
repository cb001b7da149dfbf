import type { ReactElement } from 'react';
import { type Template, templateSchema } from '../../../domain/api/admin-mail.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { Badge } from '../../../workbench/admin/cells.tsx';
import { DetailPanel, PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { useList } from '../../../workbench/admin/use-list.ts';
import { LetterPreview, WordingFields, wordingFaults } from './wording-parts.tsx';

const FILTERS = [{ name: 'show', label: 'Show', choices: { all: 'All', edited: 'Edited' } }];

export function TemplateList(): ReactElement {
  return (
    <ListView
      list={useList('/mail/templates', templateSchema, FILTERS)}
      caption="Mail templates"
      searchLabel="Search templates"
      empty="Every letter has its default wording."
      panel={(template, close) => <TemplatePanel template={template} onClose={close} />}
      columns={[
        { heading: 'Letter', cell: ({ label }) => <span className="font-medium">{label}</span> },
        { heading: 'Sent when', cell: ({ occasion }) => occasion },
        {
          heading: 'Wording',
          cell: ({ isEdited }) => (isEdited ? <Badge tone="notable">Edited</Badge> : <Badge>Default</Badge>),
        },
      ]}
    />
  );
}

function TemplatePanel({ template, onClose }: { template: Template; onClose: () => void }): ReactElement {
  const { id, label, occasion, subject, body, examples, required, fixed, isEdited } = template;
  const rules = { allowed: Object.keys(examples), required };
  const ownWords = required.length > 0 ? ' {title} and {details} are the words of each letter itself.' : '';
  return (
    <DetailPanel title={label} description={occasion} onClose={onClose}>
      <div className="mt-6">
        <LetterPreview wording={template} examples={examples} fixed={fixed} />
      </div>
      <PanelActions>
        <Action
          label="Edit wording"
          look="solid"
          description={`Any button, code or small print is always added beneath your words.${ownWords}`}
          initial={{ subject, body }}
          check={(wording) => wordingFaults(wording, rules)}
          run={async (wording) => {
            await postAsStaff(`/mail/templates/${id}`, wording);
            return 'Letters use these words from now.';
          }}
        >
          {(bind, wording) => (
            <>
              <WordingFields bind={bind} rules={rules} />
              <LetterPreview wording={wording} examples={examples} fixed={fixed} />
            </>
          )}
        </Action>
        {isEdited && (
          <Action
            label="Reset to default"
            description="Your wording is dropped. The audit log keeps a copy."
            initial={{}}
            run={async () => {
              await postAsStaff(`/mail/templates/${id}/reset`);
              return 'The default wording is back.';
            }}
          />
        )}
      </PanelActions>
    </DetailPanel>
  );
}
