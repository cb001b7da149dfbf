import type { Page } from '../../../src/domain/api/admin-list.ts';
import { NAMELESS, type Template, type TemplateQuery } from '../../../src/domain/api/admin-mail.ts';
import { firstFault } from '../../../src/domain/forms/fields.ts';
import { fillWording, placeholderFaults, type Wording } from '../../../src/domain/mail/wording.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Services } from '../../services.ts';
import type { Letter } from '../mail/letter.ts';
import { audit } from '../staff/audit.ts';
import { type MailTemplate, TEMPLATES, templateIdOf } from './templates.ts';

type Context = Pick<Services, 'database' | 'site'>;

/** The letter in staff's words, if they have written any. Its link, code, small print and attachment stay. */
export async function reword({ database, site }: Context, letter: Letter): Promise<Letter> {
  const id = templateIdOf(letter);
  const wording = await database
    .selectFrom('mailWording')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  const template = TEMPLATES[id];
  if (!wording || !template) return letter;
  const reader = await database
    .selectFrom('user')
    .select('name')
    .where('id', '=', letter.accountId ?? '')
    .executeTakeFirst();
  const values = valuesOf(template, letter, { brand: site().brand.name, name: reader?.name || NAMELESS });
  return { ...letter, ...fillWording(wording, values) };
}

/** They are few, so they are one page. */
export async function listTemplates(
  context: Context,
  { q = '', show }: TemplateQuery,
): Promise<Page<Template>> {
  const edits = await context.database.selectFrom('mailWording').selectAll().execute();
  const words = q.toLowerCase().split(/\s+/);
  const rows = Object.keys(TEMPLATES)
    .map((id) =>
      describe(
        context,
        id,
        edits.find((edit) => edit.id === id),
      ),
    )
    .filter(({ isEdited }) => isEdited || show !== 'edited')
    .filter(({ label, occasion, subject, body }) =>
      words.every((word) => [label, occasion, subject, body].join(' ').toLowerCase().includes(word)),
    );
  return { rows, next: null, previous: null };
}

/** Null brings back the default. */
export function setWording(
  context: Context,
  { actorId, id }: { actorId: string; id: string },
  wording: Wording | null,
): Promise<void> {
  const { examples, required } = describe(context, id);
  const fault =
    wording && firstFault(placeholderFaults(wording, { allowed: Object.keys(examples), required }));
  if (fault) throw new HttpError('invalid-request', fault);
  return context.database.transaction().execute(async (transaction) => {
    await transaction.deleteFrom('mailWording').where('id', '=', id).execute();
    if (wording)
      await transaction
        .insertInto('mailWording')
        .values({ id, ...wording })
        .execute();
    const action = wording ? 'edit-template' : 'reset-template';
    await audit(transaction, { actorId, action, subjectId: null, detail: { template: id, ...wording } });
  });
}

function describe({ site }: Context, id: string, edit?: Wording): Template {
  const template = Object.hasOwn(TEMPLATES, id) && TEMPLATES[id];
  if (!template) throw new HttpError('not-found', 'There is no such template.');
  const { label, occasion, example, varies } = template;
  return {
    id,
    label,
    occasion,
    subject: edit?.subject ?? (varies ? '{title}' : example.subject),
    body: edit?.body ?? (varies ? '{details}' : example.paragraphs.join('\n\n')),
    isEdited: edit !== undefined,
    examples: valuesOf(template, example, { brand: site().brand.name, name: 'Her Name' }),
    required: varies ? ['details'] : [],
    fixed: { code: example.code, button: example.action?.label, footnote: example.footnote },
  };
}

function valuesOf(
  { varies, isNamed }: MailTemplate,
  { subject, paragraphs }: MailTemplate['example'],
  { brand, name }: { brand: string; name: string },
): Record<string, string> {
  return {
    ...(varies && { title: subject, details: paragraphs.join('\n\n') }),
    ...(isNamed && { name }),
    brand,
  };
}
