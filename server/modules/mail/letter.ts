/** A button. `path` is within the app, and gets the public address when the letter is sent. */
export type LetterAction = { label: string; path: string } | { label: string; url: string };

export interface Attachment {
  filename: string;
  base64: string;
}

/** Everything here is plain text, which the sender escapes. */
export interface Letter {
  to: string;
  /** Names the letter in logs and in the queue, such as `password-reset`. */
  kind: string;
  subject: string;
  paragraphs: string[];
  action?: LetterAction;
  /** Shown large, for typing. */
  code?: string;
  /** Small print under the button, such as what to do if she did not ask for this. */
  footnote?: string;
  attachment?: Attachment;
  /** It repeats a notice on her dashboard. */
  isNotice?: boolean;
  /** It is news that she can stop, and it waits behind every other letter. */
  campaign?: { id: string; unsubscribePath: string };
  /** Whose letter it is, so that it is exported and erased with the account. */
  accountId?: string;
  /** How long it is worth sending: give the life of its link or code. Three days otherwise. */
  lifeMs?: number;
}
