import type { SiteSettings } from '../../domain/site-settings.ts';
import type { Article } from '../article.ts';

export function craftsmanship({ claims }: SiteSettings): Article {
  return {
    eyebrow: 'Craftsmanship',
    title: 'How a gown is made',
    lead: `A drawing takes moments. The dress takes patience, and ${claims.yearsOfExpertise}+ years of knowing where not to hurry. These are the stages of the work, and what to look for in each.`,
    look: 'royal-splendor',
    sections: [
      {
        id: 'pattern',
        title: 'The pattern',
        blocks: [
          'A dress size describes three circles. A pattern for one woman also needs the distances between them: shoulder to bust, nape to waist, waist to floor. That is why a made-to-order gown begins with [a tape measure](/blog/taking-your-measurements).',
          'Ease is added afterwards, by the cutter. A boned bodice needs almost none, and a sleeve needs enough for you to embrace someone.',
        ],
      },
      {
        id: 'cutting',
        title: 'The cut',
        blocks: [
          'Cloth cut along its grain holds a line. Cut on the bias, it stretches and pours, and must hang before it is hemmed. Velvet and satin are laid all one way, or neighbouring panels would seem two colours.',
          {
            plates: [
              {
                picture: 'treatment-gathered',
                name: 'Gathered',
                text: 'Fullness drawn in at the waist, for a soft, rounded skirt.',
              },
              {
                picture: 'treatment-pleated',
                name: 'Pleated',
                text: 'Measured folds that open as you walk.',
              },
              {
                picture: 'treatment-tiered',
                name: 'Tiered',
                text: 'Each layer cut wider than the one above.',
              },
            ],
          },
        ],
      },
      {
        id: 'structure',
        title: 'What you never see',
        blocks: [
          'A strapless gown stays up from the waist, not the bust. Boning keeps the bodice tall, a waist stay carries the weight of the skirt, and a lining keeps every seam from your skin.',
          {
            plates: [
              {
                picture: 'closure-zip',
                name: 'Concealed zip',
                text: 'The cleanest line, and the most exact fit.',
              },
              {
                picture: 'closure-buttons',
                name: 'Buttons',
                text: 'Fastened by loops, or set over a hidden zip.',
              },
              {
                picture: 'closure-lace-up',
                name: 'Lace-up',
                text: 'The most forgiving of a change in size.',
              },
            ],
          },
        ],
      },
      {
        id: 'finishing',
        title: 'The finishing',
        blocks: [
          'Ornament comes late, so that it can cross the seams unbroken. The hem comes last of all, levelled for the shoes you will wear, and a train is given a bustle to lift it for dancing.',
          {
            plates: [
              { picture: 'trim-lace', name: 'Appliqué', text: 'Motifs cut from lace and placed one by one.' },
              {
                picture: 'trim-embroidery',
                name: 'Embroidery',
                text: 'Pattern worked in thread on the cloth itself.',
              },
              { picture: 'trim-pearls', name: 'Pearls', text: 'Scattered lightly, or set close.' },
            ],
          },
          'Your quote names the cloth, construction and finishing of your own gown, and [our guarantee](/satisfaction-guarantee) holds us to it.',
        ],
      },
    ],
  };
}
