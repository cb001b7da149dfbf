import { choiceFault, emailFault, type Faults, lengthFault, MAX_PERSON_NAME_LENGTH } from './fields.ts';

export const INQUIRIES_PATH = '/api/v1/inquiries';
export const MAX_INQUIRY_LENGTH = 4000;
export const MAX_ORGANISATION_LENGTH = 200;

export const INQUIRY_KINDS = ['contact', 'collaborate'] as const;
export type InquiryKind = (typeof INQUIRY_KINDS)[number];

export const INQUIRY_TOPICS: Record<InquiryKind, Record<string, string>> = {
  contact: {
    gown: 'Having a gown made',
    studio: 'Help with the studio',
    account: 'My account or plan',
    privacy: 'My data',
    security: 'A security concern',
    other: 'Something else',
  },
  collaborate: {
    boutique: 'A boutique',
    atelier: 'An atelier or dressmaker',
    creative: 'A photographer, stylist or planner',
    press: 'Press or a creator',
    other: 'Someone else',
  },
};

export type InquiryFields = Record<'name' | 'email' | 'organisation' | 'topic' | 'message', string>;

export interface Inquiry extends InquiryFields {
  /** Chosen by the device, so that an inquiry sent twice is stored once. */
  id: string;
  kind: InquiryKind;
}

export function inquiryFaults(kind: InquiryKind, fields: InquiryFields): Faults<InquiryFields> {
  const { name, email, organisation, topic, message } = fields;
  return {
    name: name.trim() ? lengthFault('A name', name, MAX_PERSON_NAME_LENGTH) : 'Please tell us your name',
    email: emailFault(email),
    organisation: lengthFault('A business or website', organisation, MAX_ORGANISATION_LENGTH),
    topic: choiceFault(INQUIRY_TOPICS[kind], topic),
    message: message.trim()
      ? lengthFault('A message', message, MAX_INQUIRY_LENGTH)
      : 'Please write a message',
  };
}
