import { STRAP_WIDTH_CM } from '../../cut/bodice.ts';
import { HOLLOW, NAPE } from '../../cut/body.ts';
import type { Cut } from '../../cut/cut.ts';
import { LEVEL } from '../../cut/levels.ts';
import type { Closure } from '../../gown/gown.ts';
import { dimensionsOf, seamName } from '../dimensions.ts';
import { type Block, blockOf } from './block.ts';
import { drawBodice, farBodice } from './bodice.ts';
import { annotate, type Callouts, cm } from './callouts.ts';
import type { Drawing, Mark, Point, Side } from './drawing.ts';
import { neckPoint } from './edges.ts';
import { drawBeltAndBow, drawClosure } from './fastenings.ts';
import { drawSkirt, drawSkirtTop, SLIT_PLACES } from './skirt.ts';
import { surfaceOf } from './skirt-surface.ts';
import { drawSleeves, sleeveOf } from './sleeves.ts';
import { drawTrims } from './trims.ts';

type Notes = NonNullable<Callouts['notes']>;

const SIDES: readonly Side[] = ['front', 'back'];
const OPENINGS: Record<Closure, string> = { zip: 'Zip', buttons: 'Buttons', 'lace-up': 'Lacing' };

const note = (applies: unknown, text: string, at: Point): Notes => (applies ? [{ text, at }] : []);

/** With `lowest`, the skirt stops at that height. */
function drawGown(cut: Cut, block: Block, side: Side, lowest?: number): Mark[] {
  return [
    ...(lowest === undefined ? drawSkirt(cut, side) : drawSkirtTop(cut, side, lowest)),
    farBodice(cut, block, side),
    ...drawSleeves(cut, block, side),
    ...drawBodice(cut, block, side),
    ...drawTrims(cut, block, side, lowest),
    ...(side === 'back' ? drawClosure(cut, block) : []),
    ...drawBeltAndBow(cut, side),
  ];
}

function wholeCallouts(cut: Cut, { y, bust }: Block, side: Side): Callouts {
  const { gown, body, skirt, overskirt } = cut;
  const figures = dimensionsOf(cut);
  const { at, downTo } = surfaceOf(skirt, side);
  const onFlank = (height: number): Point => [at(1, downTo(height))[0], -height];
  const hem = at(0, 1);
  if (side === 'front') {
    return {
      heights: [
        { text: `Skirt CF ${cm(skirt.frontLength)}`, from: at(0, 0), to: hem },
        { text: `Hollow to hem ${cm(figures.hollowToHem)}`, from: [0, y(HOLLOW)], to: hem },
      ],
      width: { text: `Hem ${cm(skirt.hem.girth)} round`, from: at(-1, 1), to: at(1, 1) },
      notes: [
        { text: `Bust ${cm(figures.bust)}`, at: [bust, y(LEVEL.bust)] },
        ...note(skirt.hasSeam, `Waist seam ${cm(figures.seam)}`, at(1, 0)),
        ...note(
          figures.fittedBelowSeam > 0 || !skirt.hasSeam,
          `Hip ${cm(figures.hip)}`,
          onFlank(body.heightAt(LEVEL.hip)),
        ),
        ...note(
          skirt.slit,
          `Slit ${cm(skirt.slit)}`,
          at(SLIT_PLACES[gown.skirt.slit], 1 - skirt.slit / skirt.frontLength),
        ),
        ...note(gown.skirt.pockets, 'Pockets', onFlank(body.heightAt(LEVEL.waist) - 14)),
        ...note(
          skirt.flounces,
          `${skirt.flounces} ${gown.skirt.treatment === 'tiered' ? 'tiers' : 'ruffles'}`,
          at(0.9, 0.7),
        ),
      ],
    };
  }
  return {
    heights: [
      {
        text: `Skirt CB ${cm(skirt.backLength)}${skirt.train ? ' with train' : ''}`,
        from: at(0, 0),
        to: hem,
      },
      ...(skirt.train
        ? [{ text: `Train ${cm(skirt.train)}`, from: [0, -skirt.hem.height] as const, to: hem }]
        : []),
    ],
    notes: [
      { text: `${OPENINGS[gown.closure]} ${cm(figures.opening)}`, at: [0.6, -cut.bodice.closure.top + 2] },
      ...note(overskirt, 'Overskirt: half shown', at(-0.5, 0.08)),
      ...note(
        figures.fittedBelowSeam > 0,
        `Fitted for ${cm(figures.fittedBelowSeam)}`,
        onFlank(skirt.releaseHeight),
      ),
    ],
  };
}

function closeCallouts(cut: Cut, block: Block, side: Side): Callouts {
  const { gown, bodice, skirt } = cut;
  const { y, strap } = block;
  const figures = dimensionsOf(cut);
  const { at } = surfaceOf(skirt, side);
  if (side === 'back') {
    const edge: Point = [0, y(bodice.backLevel)];
    return {
      heights: [
        {
          text: `Nape to ${seamName(cut)} ${cm(-skirt.seam.height - y(NAPE))}`,
          from: [0, y(NAPE)],
          to: at(0, 0),
        },
      ],
      notes: [
        {
          text:
            bodice.backDrop > 0 ? `${cm(bodice.backDrop)} below nape` : `${cm(-bodice.backDrop)} above nape`,
          at: edge,
        },
        {
          text:
            gown.closure === 'buttons'
              ? `${figures.buttons} buttons`
              : `${OPENINGS[gown.closure]} ${cm(figures.opening)}`,
          at: [0.5, -bodice.closure.bottom - 2],
        },
      ],
    };
  }
  const neck = neckPoint(cut, block);
  const hasStraps =
    bodice.straps !== 'none' && bodice.sleeveCount === 0 && (!neck || neck[0] === strap.inner);
  return {
    heights: [
      { text: `Hollow to ${seamName(cut)} ${cm(figures.hollowToSeam)}`, from: [0, y(HOLLOW)], to: at(0, 0) },
    ],
    notes: [
      {
        text: `${cm(Math.abs(bodice.neckDrop))} ${bodice.neckDrop > 0 ? 'below' : 'above'} hollow`,
        at: [0, y(bodice.frontLevel)],
      },
      ...note(
        neck && gown.neckline !== 'one-shoulder',
        `Neck ${cm((neck?.[0] ?? 0) * 2)} wide`,
        neck ?? block.neck,
      ),
      ...note(
        hasStraps,
        `Strap ${STRAP_WIDTH_CM[bodice.straps]} cm`,
        block.onShoulder((strap.inner + strap.outer) / 2),
      ),
      ...note(
        bodice.sleeveCount,
        `Sleeve ${cm(bodice.sleeveLength)}`,
        bodice.sleeveCount ? sleeveOf(cut, block).at(bodice.sleeveLength * 0.7, 1) : block.tip,
      ),
      ...note(skirt.dip, `Point dips ${cm(skirt.dip)}`, at(0, 0)),
    ],
  };
}

/** The whole gown, front and back. */
export function gownFlats(cut: Cut): Drawing[] {
  const block = blockOf(cut);
  const textSize =
    Math.max(cut.body.heightAt(NAPE) - cut.skirt.hem.height * 0.8, cut.skirt.hem.halfWidth * 2.2) / 44;
  return SIDES.map((side) =>
    annotate(
      side === 'front' ? 'Front' : 'Back',
      drawGown(cut, block, side),
      wholeCallouts(cut, block, side),
      textSize,
    ),
  );
}

/** The bodice and sleeves from close to, front and back. */
export function bodiceFlats(cut: Cut): Drawing[] {
  const block = blockOf(cut);
  const lowest = cut.body.heightAt(LEVEL.hip);
  const textSize = (block.tip[0] + cut.bodice.sleeveLength * 0.3 + 12) / 17;
  return SIDES.map((side) =>
    annotate(
      `Bodice, ${side}`,
      drawGown(cut, block, side, lowest),
      closeCallouts(cut, block, side),
      textSize,
    ),
  );
}
