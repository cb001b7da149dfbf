import type { SiteSettings } from '../../domain/site-settings.ts';
import type { Article } from '../article.ts';

export function features({ turntable }: SiteSettings): Article {
  return {
    eyebrow: 'Features',
    title: 'A fitting room of your own',
    lead: 'Everything you would ask of a first appointment, at whatever hour the idea arrives.',
    sections: [
      {
        id: 'try-on',
        title: 'See it on you',
        look: 'garden-party',
        blocks: [
          'One full-length photo is enough. The gown is drawn to your shape, and we never slim you, lighten your skin or change your face.',
          {
            terms: [
              [
                'Front and back',
                'The back is drawn on an illustration of your figure, or on a photo of you from behind if you add one.',
              ],
              ['No photo to hand', 'Choose a figure of your height, size and skin tone.'],
              turntable
                ? ['From every side', 'Turn your drawn figure by hand, or watch it as a short film.']
                : ['Up close', 'Open any picture full screen, and zoom in on the cloth.'],
            ],
          },
        ],
      },
      {
        id: 'asking',
        title: 'Ask in your own way',
        look: 'bohemian-dream',
        blocks: [
          'You need not know a bateau from a basque. However you ask, the studio shows what it understood and what it chose for you.',
          {
            terms: [
              [
                'In words',
                '“Ivory satin ball gown, square neckline, long train.” Everyday names and slips of spelling are fine.',
              ],
              ['With photos', 'Bring pictures of dresses you love, to follow closely or to blend.'],
              ['By a quiz', 'Eight questions, for when you only know it when you see it.'],
            ],
          },
        ],
      },
      {
        id: 'changing',
        title: 'Change one thing at a time',
        look: 'gala-night',
        blocks: [
          'Ask for long sleeves, and only the sleeves change. Every version is kept, so you can always go back.',
          {
            terms: [
              [
                'Cut and cloth',
                'Choose silhouettes, necklines, fabrics and trims from pictures. These controls use none of your allowance.',
              ],
              ['The fit', 'Give your measurements, or move the shoulders, bust, waist and hips by hand.'],
              [
                'The setting',
                'See it in a chapel, a garden, a ballroom, by the sea or in the city at night.',
              ],
            ],
          },
        ],
      },
      {
        id: 'deciding',
        title: 'Decide with those you trust',
        look: 'first-dance',
        blocks: [
          'No other visitor sees a gown until you share it, and a link shows the gown on a dress form unless you choose yourself.',
          {
            terms: [
              ['Side by side', 'Compare up to four gowns, with each difference spelled out.'],
              [
                'Your trusted circle',
                'Send up to six gowns for votes and comments. Your guests need no account.',
              ],
              [
                'Anywhere',
                'Install the studio and design with no connection. Your work reaches your other devices when you are back online.',
              ],
            ],
          },
          'Designing is free to begin. [Paid plans](/pricing) add larger exports, saved videos and quotes.',
        ],
      },
    ],
  };
}
