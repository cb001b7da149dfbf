import type { Section } from '../article.ts';

export const SILHOUETTE_GUIDE: Section[] = [
  {
    id: 'beginning',
    title: 'Begin with the day',
    blocks: [
      'Set aside the charts that match a dress to a fruit. Any shape can be cut for any body. What differs is how you will walk, sit and dance in it, and how much room it asks for.',
      'So picture the day first. Is the aisle wide? Is there sand, or a spiral stair? Will you kneel, or sit through a long dinner? Then choose the outline that you most want to see in the photographs.',
    ],
  },
  {
    id: 'full',
    title: 'Full from above',
    blocks: [
      'These skirts leave the body at the waist or higher. Your legs are free, and the fit depends almost wholly on the bodice.',
      {
        plates: [
          {
            picture: 'silhouette-ball-gown',
            name: 'Ball gown',
            text: 'A fitted bodice, and great volume from the waist. It fills a large room, and is the warmest and heaviest to wear.',
          },
          {
            picture: 'silhouette-a-line',
            name: 'A-line',
            text: 'Widens evenly from the waist. At home anywhere, in nearly any cloth, and the best place to start.',
          },
          {
            picture: 'silhouette-empire',
            name: 'Empire',
            text: 'Falls from just under the bust. Cool and easy, with room for a waist that may change.',
          },
        ],
      },
    ],
  },
  {
    id: 'flared',
    title: 'Fitted, then flared',
    blocks: [
      'These three are often confused, and differ only in where the flare begins. The lower it starts, the greater the drama and the shorter your step.',
      {
        plates: [
          {
            picture: 'silhouette-fit-and-flare',
            name: 'Fit-and-flare',
            text: 'Flares just under the hip. It shows your curves and still lets you stride.',
          },
          {
            picture: 'silhouette-trumpet',
            name: 'Trumpet',
            text: 'Flares from mid-thigh, in one long curve.',
          },
          {
            picture: 'silhouette-mermaid',
            name: 'Mermaid',
            text: 'Close to the knee, then a sharp flare. Also called a fishtail. Practise sitting, and stairs.',
          },
        ],
      },
    ],
  },
  {
    id: 'slender',
    title: 'The slender line',
    blocks: [
      'With little volume, the cloth and the cut are everything. These are the lightest to wear and the easiest to pack. A slit gives back the stride that a narrow hem takes.',
      {
        plates: [
          { picture: 'silhouette-sheath', name: 'Sheath', text: 'Follows the body, with little flare.' },
          { picture: 'silhouette-column', name: 'Column', text: 'Drops straight from the hip.' },
          { picture: 'silhouette-slip', name: 'Slip', text: 'Unboned and fluid, on thin straps.' },
          {
            picture: 'silhouette-shift',
            name: 'Shift',
            text: 'Hangs from the shoulders, with no shaping at the waist.',
          },
        ],
      },
    ],
  },
  {
    id: 'train',
    title: 'And then the train',
    blocks: [
      'Houses disagree about these names, so always give a length as well. Ours is the cloth that lies on the floor behind the hem.',
      {
        table: {
          caption: 'Train lengths',
          head: ['Train', 'On the floor', 'To wear'],
          rows: [
            ['Sweep', '10 to 30 cm', 'Easy outdoors, and alone'],
            ['Court', '30 to 60 cm', 'Bustle it for dancing'],
            ['Chapel', '60 to 120 cm', 'Formal, and still manageable'],
            ['Cathedral', '150 to 240 cm', 'Needs a long aisle and a helper'],
          ],
        },
      },
      'In [the studio](/design), keep the neckline and cloth the same, and try one shape from each family. Include the one you are sure is not for you.',
    ],
  },
];
