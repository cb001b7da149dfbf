import { mix, steps } from '../../cut/between.ts';
import type { Cut } from '../../cut/cut.ts';
import { capeLength, capeSweep, GLOVE_LENGTH_CM, HEADSCARF_CM, veilWidth } from '../../cut/yardage.ts';
import type { Gloves } from '../../gown/gown.ts';
import { blockOf } from './block.ts';
import { annotate, cm } from './callouts.ts';
import { across, bothSides, bowl, mirrored, ring, shifted, smooth } from './curves.ts';
import { type Drawing, lines, type Point, shapes } from './drawing.ts';

/** Text that suits a piece of this size. */
const textFor = (longest: number): number => Math.max(longest, 36) / 28;

function cape(cut: Cut): Drawing {
  const { neck, tip } = blockOf(cut);
  const [length, sweep] = [capeLength(cut), capeSweep(cut)];
  const [half, foot] = [sweep / (2 * Math.PI), neck[1] + length];
  const corner: Point = [half, foot - half * 0.1];
  const flank = [...smooth(neck, tip, [tip[0] + 4, tip[1] + 4], [tip[0] + 6.5, tip[1] + 12]), corner];
  const hem = bowl(foot, corner);
  const back = [
    ...across(bowl(neck[1] + 1.5, neck)),
    ...flank,
    ...across(hem).reverse(),
    ...mirrored(flank).reverse(),
  ];
  const front = [...bowl(neck[1] + 6, neck), ...flank, ...hem.filter(([x]) => x > half * 0.35).reverse()];
  const folds = [0.6, 0.8].flatMap((over) =>
    bothSides([
      [tip[0] * over + 2, neck[1] + Math.min(14, length / 2)],
      [half * over, foot - half * 0.08],
    ]),
  );
  return annotate(
    'Cape, front',
    [
      shapes('seam', 'inside', back),
      shapes('outline', 'cloth', ...bothSides(front)),
      lines('fold', ...folds),
      shapes('seam', 'cloth', ring([0, neck[1] + 6.5], 0.7)),
    ],
    {
      heights: [{ text: `CB ${cm(length)}`, from: [0, neck[1]], to: [0, foot] }],
      width: { text: `Hem ${cm(sweep)} round`, from: [-half, corner[1]], to: corner },
    },
    textFor(Math.max(length, half * 2.4)),
  );
}

function veil(length: number): Drawing {
  const half = veilWidth(length) / 2;
  const depth = Math.min(half, length * 0.6);
  const flank: Point[] = [[half * 0.7, 0], ...bowl(length, [half, length - depth]).reverse()];
  const textSize = textFor(Math.max(length, half * 2.2));
  const ticks = steps(-half * 0.66, half * 0.66, 24).map((x): Point[] => [
    [x, 0],
    [x, textSize * 0.9],
  ]);
  return annotate(
    'Veil, laid flat, to gather onto a comb',
    [shapes('outline', 'sheer', [...flank, ...mirrored(flank).reverse()]), lines('fold', ...ticks)],
    {
      heights: [{ text: cm(length), from: [-half * 0.7, 0], to: [0, length] }],
      width: { text: cm(half * 2), from: [-half, length - depth], to: [half, length - depth] },
    },
    textSize,
  );
}

function glove(gloves: Gloves): Drawing {
  const length = GLOVE_LENGTH_CM[gloves];
  const arm = mix(3.2, 5.4, (length - 20) / 36);
  const fingers = [2.6, 0.8, 0, 0.9].flatMap((top, index) => {
    const x = -4 + index * 2;
    return [
      [x, 8] as const,
      ...smooth([x + 0.1, top + 1], [x + 1, top], [x + 1.9, top + 1]),
      [x + 2, 8] as const,
    ];
  });
  const thumb = smooth([4, 11], [6.2, 7.6], [7.6, 8], [5.8, 13.4], [3, 18.5]);
  const outline: Point[] = [
    ...smooth([-arm, length], [-3, 19], [-4, 13], [-4, 8]),
    ...fingers,
    ...thumb,
    [arm, length],
  ];
  return annotate(
    'Glove: make a pair',
    [
      shapes('outline', 'cloth', outline),
      lines(
        'stitch',
        shifted(
          [
            [-arm, length],
            [arm, length],
          ],
          0,
          -1,
        ),
      ),
    ],
    { heights: [{ text: cm(length), from: [1, 0], to: [-arm, length] }] },
    textFor(length),
  );
}

function headscarf(): Drawing {
  const { length, width } = HEADSCARF_CM;
  const edge = (inset: number): Point[] => [
    [inset, inset],
    [width - inset, inset],
    [width - inset, length - inset],
    [inset, length - inset],
    [inset, inset],
  ];
  return annotate(
    'Headscarf, laid flat',
    [shapes('outline', 'cloth', edge(0)), lines('stitch', edge(2.5))],
    {
      heights: [{ text: cm(length), from: [0, 0], to: [0, length] }],
      width: { text: cm(width), from: [0, length], to: [width, length] },
    },
    textFor(length),
  );
}

/** Each piece that is worn with the gown, drawn by itself so that it hides nothing. */
export function accessoryFlats(cut: Cut): Drawing[] {
  const { gown } = cut;
  return [
    gown.cape && cape(cut),
    gown.veilCm > 0 && veil(gown.veilCm),
    gown.gloves && glove(gown.gloves),
    gown.headscarf && headscarf(),
  ].filter((drawing) => !!drawing);
}
