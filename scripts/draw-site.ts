// Redraws the site's gowns, its social card and its film: npx tsx scripts/draw-site.ts [LOOK… | steps | card | film]
import { LOOKS } from '../src/content/gallery.ts';
import { type EnginePage, openEnginePage } from './engine-page/engine-page.ts';
import { drawFilm } from './site-pictures/draw-film.ts';
import { drawLook } from './site-pictures/draw-look.ts';
import { drawSocialCard } from './site-pictures/draw-social-card.ts';
import { drawSteps } from './site-pictures/draw-steps.ts';

type Job = (engine: EnginePage) => Promise<void>;

/** The card and the film come last, because they are made from the looks' pictures. */
const JOBS = new Map<string, Job>([
  ...LOOKS.map((look): [string, Job] => [look.id, (engine) => drawLook(engine, look)]),
  ['steps', drawSteps],
  ['card', drawSocialCard],
  ['film', drawFilm],
]);

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !JOBS.has(name));
if (unknown.length > 0) {
  console.error(`There is no ${unknown.join(' or ')}. Choose from: ${[...JOBS.keys()].join(', ')}.`);
  process.exit(1);
}

const engine = await openEnginePage();
try {
  for (const [name, job] of JOBS) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    await job(engine);
    console.log(name);
  }
} finally {
  await engine.close();
}
