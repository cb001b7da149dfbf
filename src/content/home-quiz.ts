import type { BrideType } from '../domain/bride-quiz.ts';
import type { LookId } from './gallery.ts';
import type { LookView } from './gallery-pictures.ts';

export interface BrideAnswer {
  label: string;
  /** Its part of the description. */
  words: string;
  leansTo: BrideType;
  look: LookId;
  view: LookView;
}

export interface BrideQuestion {
  id: 'vibe' | 'silhouette' | 'style' | 'details' | 'venue';
  text: string;
  answers: readonly BrideAnswer[];
}

const answer = (
  label: string,
  words: string,
  leansTo: BrideType,
  look: LookId,
  view: LookView = 'model',
): BrideAnswer => ({ label, words, leansTo, look, view });

export const BRIDE_QUESTIONS: readonly BrideQuestion[] = [
  {
    id: 'vibe',
    text: 'How should the day feel?',
    answers: [
      answer('Timeless and grand', 'classic', 'Classic', 'timeless-beauty', 'model-back'),
      answer('Soft and dreamy', 'romantic', 'Romantic', 'modern-romance'),
      answer('Clean and assured', 'modern', 'Modern', 'minimalist-chic'),
      answer('Free and easy', 'bohemian', 'Bohemian', 'bohemian-dream'),
    ],
  },
  {
    id: 'silhouette',
    text: 'Which shape draws your eye?',
    answers: [
      answer('Ball gown', 'ball gown', 'Classic', 'classic-elegance', 'front'),
      answer('Mermaid', 'mermaid wedding dress', 'Romantic', 'vintage-charm', 'front'),
      answer('Trumpet', 'trumpet wedding dress', 'Modern', 'minimalist-chic', 'front'),
      answer('A-line', 'A-line wedding dress', 'Bohemian', 'bohemian-dream', 'front'),
    ],
  },
  {
    id: 'style',
    text: 'Which style is most you?',
    answers: [
      answer('Lustrous satin', 'ivory satin', 'Classic', 'classic-elegance', 'back'),
      answer('Clouds of tulle', 'blush tulle', 'Romantic', 'modern-romance', 'front'),
      answer('Quiet crepe', 'natural white crepe', 'Modern', 'minimalist-chic', 'back'),
      answer('Lace all over', 'ivory lace', 'Bohemian', 'vintage-charm', 'back'),
    ],
  },
  {
    id: 'details',
    text: 'And one detail to fall for?',
    answers: [
      answer('A long veil', 'a cathedral veil', 'Classic', 'royal-splendor', 'model-back'),
      answer('Scattered flowers', '3D flowers', 'Romantic', 'modern-romance', 'back'),
      answer('An open back', 'a low back', 'Modern', 'minimalist-chic', 'model-back'),
      answer('Billowing sleeves', 'long sheer bishop sleeves', 'Bohemian', 'bohemian-dream', 'back'),
    ],
  },
  {
    id: 'venue',
    text: 'Where will you say yes?',
    answers: [
      answer('A chapel', 'a chapel train, for a church wedding', 'Classic', 'royal-splendor'),
      answer('A garden', 'a sweep train, for a garden wedding', 'Romantic', 'garden-party'),
      answer('A ballroom', 'a court train, for a ballroom wedding', 'Modern', 'timeless-beauty'),
      answer('A beach', 'no train, for a beach wedding', 'Bohemian', 'bohemian-dream'),
    ],
  },
];

export const BRIDE_PORTRAITS: Record<BrideType, { text: string; look: LookId }> = {
  Classic: {
    text: 'You trust a beautiful line and good cloth, and want a gown that will look as right in fifty years.',
    look: 'classic-elegance',
  },
  Romantic: {
    text: 'You want softness, movement and a little wonder: a gown that looks as if it grew in a garden.',
    look: 'modern-romance',
  },
  Modern: {
    text: 'You would rather take something away than add it. The cut does the talking.',
    look: 'minimalist-chic',
  },
  Bohemian: {
    text: 'You mean to dance, eat and walk on the sand in it. It should feel like you, only more so.',
    look: 'bohemian-dream',
  },
};

export const QUIZ_SECTION = {
  eyebrow: 'Five questions',
  title: 'What kind of bride are you?',
  handOver: 'We will begin with these words. You can change any of them in the studio.',
  pictureNote: (name: string): string => `In the same spirit: ${name}`,
} as const;
