import type { Section } from '../article.ts';

export const AI_DISCLAIMER: Section[] = [
  {
    id: 'made',
    title: 'How a preview is made',
    blocks: [
      'Machine-learning models, running on your device, find your pose and outline in your photo, and the dress in an inspiration photo. Your words are matched against a dressmaker’s vocabulary.',
      'The gown is then built in three dimensions from your choices, and drawn over your photo. No generative image model has a part in these exact pictures. The gowns and figures on our own pages were drawn the same way, and are not photographs of customers or finished dresses.',
      'If this site offers photoreal pictures and you agree to them, a generative image model repaints the exact picture as a photograph. The result is labelled as an interpretation: it can add or lose details, and show wishes that the exact gown lacks. The exact gown is what we make.',
    ],
  },
  {
    id: 'differences',
    title: 'How it can differ',
    blocks: [
      {
        terms: [
          [
            'Colour and cloth',
            'Screens differ, and real cloth has its own weight and sheen. Lace and beading show a kind of pattern, not a particular one. Only a swatch is exact.',
          ],
          [
            'Fit',
            'Your shape is estimated from one picture, and loose clothes or a tilted camera mislead it. A gown is cut to [tape measurements](/blog/taking-your-measurements).',
          ],
          [
            'What the photo hides',
            'Skin under your clothes and the room behind you are filled in. Without a photo from behind, your back is an illustration.',
          ],
          [
            'Your meaning',
            'The studio can misread a word or a photo. Check the details listed with your design.',
          ],
          [
            'What can be sewn',
            'A design may need more support, or another cloth, than its picture suggests. Your quote will say so.',
          ],
        ],
      },
    ],
  },
  {
    id: 'never',
    title: 'What it never does',
    blocks: [
      'The studio does not slim you, lighten your skin or change your face, and it does not try to recognise who you are.',
      'An image model is told to keep you as you are, and we put your own face back where we can line it up. It can still get you wrong, so the exact pictures are always one tap away.',
      'If a picture looks wrong or unlike you, try Adjust fit, or tell us with Report Issue.',
    ],
  },
];
