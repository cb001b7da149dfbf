import type { LookId } from './gallery.ts';

/** Plain words, in which `[these](/path#anchor)` are a link to a page of ours. */
export type Text = string;

/** `picture` names one of the option pictures, such as "silhouette-mermaid". */
export interface Plate {
  picture: string;
  name: string;
  text: Text;
}

export type Block =
  | Text
  | { list: Text[] }
  | { terms: [term: string, text: Text][] }
  | { table: { caption: string; head: string[]; rows: Text[][] } }
  | { plates: Plate[] };

export interface Section {
  /** Its anchor. */
  id: string;
  title: string;
  blocks: Block[];
  look?: LookId;
}

export interface Opening {
  eyebrow: string;
  title: string;
  lead: string;
  look?: LookId;
}

export interface Article extends Opening {
  sections: Section[];
  /** Marks it as a template for the operator's review. */
  templateNote?: string;
}

const LINK = /\[([^[\]]+)\]\((\/[^)#]*)(?:#([^)]+))?\)/g;

export type Span = string | { words: string; path: string; hash: string | undefined };

export function spansOf(text: Text): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const { 0: whole, 1: words = '', 2: path = '/', 3: hash, index } of text.matchAll(LINK)) {
    spans.push(text.slice(from, index), { words, path, hash });
    from = index + whole.length;
  }
  return [...spans, text.slice(from)];
}

export function plainText(text: Text): string {
  return text.replace(LINK, '$1');
}
