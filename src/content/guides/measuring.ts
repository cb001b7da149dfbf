import type { Section } from '../article.ts';

export const MEASURING_GUIDE: Section[] = [
  {
    id: 'before',
    title: 'Before you begin',
    blocks: [
      {
        list: [
          'Wear the underwear you mean to wear with the gown, and nothing over it.',
          'Have someone else hold the tape. Looking down at it changes the number.',
          'Stand upright and barefoot, with your arms relaxed, and breathe as usual.',
          'Tie a ribbon round your waist and bend to one side. It settles in the crease, which is your natural waist. Leave it there.',
          'Keep the tape level and snug, never tight. Add nothing for comfort: the cutter does that.',
        ],
      },
    ],
  },
  {
    id: 'first',
    title: 'The first four',
    blocks: [
      'These are the ones the studio can use. Confirm them in [My Measurements](/dashboard/measurements), in centimetres or inches, and your previews follow them.',
      {
        terms: [
          ['Height', 'Barefoot, against a wall. Note the height of your heels separately.'],
          ['Bust', 'Round the fullest part, level across your back. This is not your bra size.'],
          ['Waist', 'Round the ribbon. It is usually higher than the top of your trousers.'],
          ['Hips', 'Round the fullest part of your seat, with your feet together.'],
        ],
      },
    ],
  },
  {
    id: 'pattern',
    title: 'For the pattern',
    blocks: [
      'A dressmaker needs more, to put each seam where you are.',
      {
        table: {
          caption: 'Measurements for a pattern',
          head: ['Measurement', 'Where the tape goes'],
          rows: [
            ['Upper bust', 'Round the chest, above the bust and under the arms'],
            ['Underbust', 'Round the ribs, directly below the bust'],
            ['High hip', 'Round the body, about 10 cm below the waist'],
            ['Shoulder width', 'Across the back, from tip to tip'],
            ['Shoulder to apex', 'From the side of the neck to the point of the bust'],
            ['Apex to apex', 'Between the points of the bust'],
            ['Nape to waist', 'Down the spine, to the ribbon'],
            ['Waist to floor', 'Down your side, from the ribbon'],
            ['Hollow to floor', 'From the notch between your collarbones straight to the floor, barefoot'],
          ],
        },
      },
      'Hollow to floor is not hollow to hem. The second also allows for your shoes and the fullness of the skirt, so say which you are giving.',
    ],
  },
  {
    id: 'design',
    title: 'For your design',
    blocks: [
      {
        plates: [
          {
            picture: 'sleeve-length-long',
            name: 'Sleeves',
            text: 'Shoulder tip to wrist, with the elbow soft. Then round the upper arm, elbow and wrist.',
          },
          {
            picture: 'neckline-high',
            name: 'A high neck',
            text: 'Round the base of the neck, where the collar will sit.',
          },
          {
            picture: 'silhouette-mermaid',
            name: 'A close skirt',
            text: 'Round both thighs together, round both knees, and from waist to knee.',
          },
        ],
      },
    ],
  },
  {
    id: 'checking',
    title: 'Check, and write it down',
    blocks: [
      'Take each measurement twice. If the two differ by more than a centimetre, take it a third time. Note the unit, the date and who held the tape.',
      'Give the numbers you are today. A gown is far more easily taken in than let out, and if you expect to change, a lace-up back or an empire waist leaves room. [Tell us](/contact), and we can plan for it.',
    ],
  },
];
