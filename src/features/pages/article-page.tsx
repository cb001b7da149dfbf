import type { ReactElement } from 'react';
import type { Article } from '../../content/article.ts';
import type { SiteSettings } from '../../domain/site-settings.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { Invitation } from './invitation.tsx';
import { PageOpening } from './page-opening.tsx';
import { Sections } from './sections.tsx';
import { TemplateNote } from './template-note.tsx';

/** An article that quotes the operator's claims is a function of the settings. */
export function ArticlePage({
  article,
}: {
  article: Article | ((settings: SiteSettings) => Article);
}): ReactElement {
  const settings = useSiteSettings();
  const { sections, templateNote, ...opening } = typeof article === 'function' ? article(settings) : article;
  return (
    <>
      <article>
        <PageOpening {...opening} />
        {templateNote && <TemplateNote text={templateNote} />}
        <Sections sections={sections} />
      </article>
      <Invitation />
    </>
  );
}
