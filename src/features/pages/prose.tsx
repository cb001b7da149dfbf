import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { type Block, type Plate, spansOf, type Text } from '../../content/article.ts';
import { optionPicture } from '../../workbench/controls/option-picture.ts';

export function Words({ text }: { text: Text }): ReactNode {
  return spansOf(text).map((span) =>
    typeof span === 'string' ? (
      span
    ) : (
      <Link
        key={span.words}
        to={span.path}
        {...(span.hash && { hash: span.hash })}
        className="text-ink underline decoration-edge underline-offset-4 hover:decoration-ink"
      >
        {span.words}
      </Link>
    ),
  );
}

export function Prose({ blocks }: { blocks: Block[] }): ReactElement {
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-6 leading-[1.75] text-muted">
      {blocks.map((block) => (
        <BlockView key={JSON.stringify(block)} block={block} />
      ))}
    </div>
  );
}

function BlockView({ block }: { block: Block }): ReactElement {
  if (typeof block === 'string') {
    return (
      <p className="max-w-2xl text-pretty">
        <Words text={block} />
      </p>
    );
  }
  if ('terms' in block) return <Terms terms={block.terms} />;
  if ('table' in block) return <Table {...block.table} />;
  if ('plates' in block) return <Plates plates={block.plates} />;
  return (
    <ul className="grid max-w-2xl list-disc gap-2.5 pl-5 marker:text-accent">
      {block.list.map((item) => (
        <li key={item} className="pl-1.5">
          <Words text={item} />
        </li>
      ))}
    </ul>
  );
}

export function Terms({ terms }: { terms: [string, Text][] }): ReactElement {
  return (
    <dl className="max-w-2xl divide-y divide-rule">
      {terms.map(([term, text]) => (
        <div key={term} className="py-4 first:pt-0 last:pb-0">
          <dt className="headline text-2xl text-ink">{term}</dt>
          <dd className="mt-1.5 text-[0.9375rem] leading-relaxed text-muted">
            <Words text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** On a phone each row is a stack, whose cells carry their column's name. */
function Table({ caption, head, rows }: Extract<Block, { table: object }>['table']): ReactElement {
  return (
    <table className="w-full text-left text-sm leading-relaxed">
      <caption className="sr-only">{caption}</caption>
      <thead className="max-sm:hidden">
        <tr className="border-b border-ink">
          {head.map((name) => (
            <th key={name} scope="col" className="eyebrow pr-6 pb-3 align-bottom text-ink">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y divide-rule align-top">
        {rows.map(([name, ...cells]) => (
          <tr key={name} className="max-sm:grid max-sm:gap-1.5 max-sm:py-3.5 sm:*:py-3.5 sm:*:not-last:pr-6">
            <th scope="row" className="font-medium text-ink">
              {name}
            </th>
            {cells.map((cell, column) => (
              <td key={cell}>
                {cells.length > 1 && (
                  <span className="eyebrow mr-2 text-accent sm:hidden">{head[column + 1]} </span>
                )}
                <Words text={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Plates({ plates }: { plates: Plate[] }): ReactElement {
  return (
    <ul
      className={clsx('my-2 grid gap-x-5 gap-y-6', plates.length === 4 ? 'sm:grid-cols-4' : 'sm:grid-cols-3')}
    >
      {plates.map(({ picture, name, text }) => (
        <li key={name} className="grid content-start gap-4 max-sm:grid-cols-[2fr_3fr] max-sm:items-center">
          <img
            src={optionPicture(picture).picture}
            alt=""
            width={240}
            height={240}
            loading="lazy"
            className="w-full bg-edge/25"
          />
          <div>
            <h3 className="headline text-2xl text-ink">{name}</h3>
            <p className="mt-1.5 text-sm leading-relaxed">
              <Words text={text} />
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
