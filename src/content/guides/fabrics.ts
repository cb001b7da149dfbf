import type { Section } from '../article.ts';

export const FABRIC_GUIDE: Section[] = [
  {
    id: 'beginning',
    title: 'Fibre and weave',
    blocks: [
      'Silk is a fibre, and satin is a weave. A satin may be silk or polyester, and silk may be woven into satin, crepe or chiffon. The fibre decides much of the price and how the gown breathes. The weave decides how it looks and hangs.',
      'Ask three things of any cloth. Does it stand or fall? Does it shine? Can you see through it?',
    ],
  },
  {
    id: 'structured',
    title: 'Cloths that stand',
    blocks: [
      'These hold a shape away from the body, and suit a ball gown, an A-line or a sculpted mermaid.',
      {
        plates: [
          {
            picture: 'fabric-satin',
            name: 'Duchess satin',
            text: 'Heavy and lustrous, in broad folds. Warm to wear.',
          },
          { picture: 'fabric-mikado', name: 'Mikado', text: 'Crisp and sculptural, with a quieter sheen.' },
          {
            picture: 'fabric-taffeta',
            name: 'Taffeta',
            text: 'Light and papery. It rustles, and it creases.',
          },
          {
            picture: 'fabric-brocade',
            name: 'Brocade',
            text: 'Firm, with its pattern woven in. It needs no other ornament.',
          },
        ],
      },
    ],
  },
  {
    id: 'fluid',
    title: 'Cloths that fall',
    blocks: [
      'These follow the body, and suit a sheath, a column or a slip. The more a cloth shines, the more it shows of what is beneath, so choose your underwear with it.',
      {
        plates: [
          {
            picture: 'fabric-crepe',
            name: 'Crepe',
            text: 'Matt and supple, sometimes with a little stretch.',
          },
          {
            picture: 'fabric-charmeuse',
            name: 'Charmeuse',
            text: 'Liquid and very glossy. It clings, and shows every line.',
          },
          {
            picture: 'fabric-velvet',
            name: 'Velvet',
            text: 'Deep in colour, and bright where it turns. For cool evenings.',
          },
          {
            picture: 'fabric-sequin',
            name: 'Sequin',
            text: 'All reflection. Have it lined where your arms touch it.',
          },
        ],
      },
    ],
  },
  {
    id: 'sheer',
    title: 'Cloths that let light through',
    blocks: [
      'These are worn in layers or over a lining, which changes their colour. “Ivory over champagne” means an ivory layer on a champagne lining, and makes lace easier to see.',
      {
        plates: [
          {
            picture: 'fabric-chiffon',
            name: 'Chiffon',
            text: 'Floats on any breeze, and is cool in the heat.',
          },
          {
            picture: 'fabric-organza',
            name: 'Organza',
            text: 'As airy as chiffon, but crisp enough to hold a puff sleeve.',
          },
          {
            picture: 'fabric-tulle',
            name: 'Tulle',
            text: 'A fine net that builds volume with little weight. It snags.',
          },
          {
            picture: 'fabric-lace',
            name: 'Lace',
            text: 'Chantilly is fine and flat, Alençon corded, and guipure bold.',
          },
        ],
      },
    ],
  },
  {
    id: 'choosing',
    title: 'Where to start',
    blocks: [
      {
        table: {
          caption: 'Fabrics by occasion',
          head: ['For', 'Try', 'Be wary of'],
          rows: [
            ['Heat and humidity', 'Chiffon, organza, a light crepe', 'Velvet, duchess satin'],
            ['A garden or a beach', 'Chiffon, crepe', 'A long tulle or lace train'],
            ['A grand room', 'Satin, mikado, brocade', 'A skirt too slight for the space'],
            ['A long journey', 'Lace, tulle, crepe', 'Taffeta'],
          ],
        },
      },
      'Compare cloths on your own design in [the studio](/design), then ask for a swatch with your quote. No screen can fix a colour. Hold it against your skin, by daylight and by lamplight.',
    ],
  },
];
