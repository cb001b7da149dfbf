import type { InquiryKind } from '../../domain/forms/inquiry.ts';
import type { Opening, Text } from '../article.ts';

interface InquiryWords extends Opening {
  notes: [term: string, text: Text][];
  topicLabel: string;
  /** Left out where the form does not ask. */
  organisationLabel?: string;
}

export const INQUIRY_WORDS: Record<InquiryKind, InquiryWords> = {
  contact: {
    eyebrow: 'Contact',
    title: 'Write to us',
    lead: 'About a gown, your account, or an idea you cannot quite put into words. We reply by email.',
    topicLabel: 'What is it about?',
    notes: [
      ['About a gown', 'Tell us the date you will wear it, where you live and the budget you have in mind.'],
      ['About a picture', 'Report Issue, beside the design itself, shows us exactly what you see.'],
      ['In a hurry', 'Your answer may already be among [the questions we hear most](/faq).'],
    ],
  },
  collaborate: {
    eyebrow: 'Collaborate',
    title: 'Work with us',
    lead: 'A gown passes through many hands. If yours might be among them, we would like to hear from you.',
    topicLabel: 'You are',
    organisationLabel: 'Business or website (optional)',
    notes: [
      ['Boutiques', 'Tell us about your clients, or apply below to run the studio in your shop.'],
      [
        'Ateliers and dressmakers',
        'Tell us what you make best, where you work and how long a gown takes you.',
      ],
      ['Photographers, stylists and planners', 'Send the idea, the date and a link to your work.'],
      ['Press and creators', 'Say what you are making, and your deadline.'],
    ],
  },
};
