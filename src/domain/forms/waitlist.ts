import { choiceFault, type Faults, lengthFault, MAX_PERSON_NAME_LENGTH } from './fields.ts';

export const WAITLIST_PATH = '/api/v1/waitlist';
export const WAITLIST_DETAILS_PATH = `${WAITLIST_PATH}/details`;
export const ALREADY_ON_WAITLIST = "This email is already on our waitlist. We'll be in touch soon!";

export const PREFERRED_STYLES = {
  classic: 'Classic & Timeless',
  modern: 'Modern & Minimalist',
  romantic: 'Romantic & Whimsical',
  glamorous: 'Glamorous & Dramatic',
  bohemian: 'Bohemian & Free-spirited',
  unsure: 'Not sure yet',
};

export const REFERRAL_SOURCES = {
  instagram: 'Instagram',
  tiktok: 'TikTok',
  pinterest: 'Pinterest',
  google: 'Google',
  facebook: 'Facebook',
  friend: 'A friend',
  wedding_blog: 'A wedding blog',
  other: 'Other',
};

export interface SignUp {
  email: string;
  /** A secret that the device chooses. It makes a repeat harmless, and is the only way to add details. */
  token: string;
}

export interface WaitlistPlace {
  place: number;
  /** Null unless she was among the first. */
  offerUsd: number | null;
}

/** A blank field is one she has not answered. */
export type WaitlistDetails = Record<
  'fullName' | 'weddingDate' | 'preferredStyle' | 'referralSource',
  string
>;

export const NO_DETAILS: WaitlistDetails = {
  fullName: '',
  weddingDate: '',
  preferredStyle: '',
  referralSource: '',
};

export function answeredDetails(details: WaitlistDetails): Partial<WaitlistDetails> {
  const trimmed = Object.entries(details).map(([name, value]) => [name, value.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

/** `today` is YYYY-MM-DD. */
export function detailsFaults(details: WaitlistDetails, today: string): Faults<WaitlistDetails> {
  const { fullName, weddingDate, preferredStyle, referralSource } = answeredDetails(details);
  return {
    fullName: fullName && lengthFault('A name', fullName, MAX_PERSON_NAME_LENGTH),
    weddingDate: weddingDate && weddingDateFault(weddingDate, today),
    preferredStyle: preferredStyle && choiceFault(PREFERRED_STYLES, preferredStyle),
    referralSource: referralSource && choiceFault(REFERRAL_SOURCES, referralSource),
  };
}

function weddingDateFault(date: string, today: string): string | undefined {
  // 30 February parses, as a day in March.
  const isRealDay = /^\d{4}-\d{2}-\d{2}$/.test(date) && new Date(date).toJSON()?.startsWith(date);
  if (!isRealDay) return 'Please enter a valid date';
  return date < today ? 'Wedding date cannot be before today' : undefined;
}
