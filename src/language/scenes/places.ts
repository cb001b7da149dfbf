import type { Scene } from '../../domain/backdrop.ts';
import { words } from '../../domain/gown/option.ts';

export type Setting = Scene | 'room';

/** Weakest first: in "an elegant pink garden" the garden decides, and in "a pink studio" the colour does. */
export const STRENGTHS = ['mood', 'backdrop', 'colour', 'feature', 'region', 'place'] as const;

export interface Place {
  setting: Setting;
  strength: (typeof STRENGTHS)[number];
  /** We have no picture of it, and `setting` is the closest. */
  isNearest: boolean;
}

type Entry = readonly [phrases: readonly string[], Place];

function entries(
  strength: Place['strength'],
  isNearest: boolean,
  lists: Partial<Record<Setting, string>>,
): Entry[] {
  return (Object.keys(lists) as Setting[]).map((setting) => [
    words(lists[setting] ?? ''),
    { setting, strength, isNearest },
  ]);
}

const PLACES = entries('place', false, {
  room: `my room, my own room, my bedroom, my living room, my house, my home, at home, my flat, my apartment,
    my photo, my picture, my own background, my background back, real background, old background, original,
    as it was, how it was, where i was, put it back, reset, revert, restore`,
  ballroom: `ballroom, ball room, hall, banquet, reception, dance floor, gala, function room, grand room, ball,
    prom, hotel`,
  chapel: 'chapel, church, cathedral, abbey, basilica, altar, aisle, sanctuary, minster, kirk, nave',
  garden: `garden, rose garden, park, lawn, backyard, back yard, yard, arbour, arbor, pergola, flower arch,
    floral arch, rose arch, botanical`,
  beach: `beach, beachy, beachfront, sea, seaside, seashore, ocean, oceanfront, shore, coast, coastal, bay,
    cove, sand, sandy, dune`,
  'city-night': `city, cityscape, skyline, rooftop, roof top, roof terrace, downtown, urban, skyscraper,
    penthouse, metropolis`,
});

const OTHER_PLACES = entries('place', true, {
  studio: `office, classroom, school, gym, kitchen, bedroom, bathroom, living room, shop, store, boutique,
    salon, atelier, showroom, fitting room, gallery, loft, warehouse, factory, airport, station, snow, snowy,
    ice, glacier, igloo, arctic, north pole, ski resort`,
  'studio-charcoal': 'runway, catwalk, stage, cave, cellar, dungeon, volcano',
  ballroom: `castle, palace, chateau, mansion, manor, stately home, villa, palazzo, opera, theatre, theater,
    museum, library, staircase, restaurant, casino, red carpet, throne room, marquee, tent, town hall,
    city hall, courthouse, registry office, country club, lobby, barn, synagogue, mosque, temple, gurdwara,
    mandap, shrine`,
  chapel: 'monastery, cloister, convent, ruin, crypt',
  garden: `vineyard, winery, orchard, forest, wood, woodland, meadow, field, countryside, farm, ranch,
    mountain, hill, hillside, valley, jungle, rainforest, waterfall, greenhouse, conservatory, orangery,
    courtyard, patio, gazebo, golf course, cottage, cabin, cherry blossom, lavender field, moor, prairie, pond`,
  beach: `lake, lakeside, river, riverside, island, lagoon, harbour, harbor, marina, pier, dock, boat, yacht,
    ship, cruise, cliff, lighthouse, desert, canyon, pool, poolside, underwater, under the sea, resort, safari`,
  'city-night': `moon, space, mars, planet, galaxy, spaceship, northern lights, aurora, street, town, bridge,
    balcony, terrace, nightclub, club, bar, disco, concert, stadium, eiffel tower, times square`,
});

const REGIONS = entries('region', true, {
  ballroom: 'versailles, vienna, disney, disneyland, hogwarts, taj mahal',
  chapel: 'rome, vatican, notre dame, westminster',
  garden: `tuscany, tuscan, provence, italy, france, england, ireland, scotland, highlands, alps, cotswolds,
    napa, kyoto, japan, india`,
  beach: `hawaii, maui, bali, maldives, caribbean, bahamas, jamaica, mexico, cancun, santorini, greece, ibiza,
    amalfi, malibu, miami, florida, fiji, thailand, goa, venice, como, sahara, tropical, tropics`,
  'city-night': `paris, new york, nyc, manhattan, london, tokyo, dubai, vegas, chicago, los angeles,
    hollywood, singapore, hong kong, shanghai, sydney, toronto, lagos, mumbai`,
});

const FEATURES = entries('feature', false, {
  ballroom: 'chandelier, marble, gilded, dancing, first dance',
  chapel: 'stained glass, pew, candle, candlelit, candlelight, gothic, ceremony',
  garden: 'flower, floral, roses, blossom, bloom, greenery, grass, tree, hedge, foliage, leaves, nature',
  beach: 'sunset, sun set, sundown, golden hour, wave, surf, water, horizon',
  'city-night': 'night, nighttime, after dark, midnight, fairy lights, string lights, bokeh, twilight',
});

const OTHER_FEATURES = entries('feature', true, {
  'studio-blush': 'balloon, confetti, rainbow',
  ballroom: 'christmas, fireplace, curtain, drape, mirror',
  chapel: 'brick, stone wall',
  garden: 'autumn, fountain, horse, sunflower, wildflower, wisteria',
  beach: 'sunrise, dawn, palm, palm tree, sky, cloud',
  'city-night': 'star, starry, moonlight, moonlit, firework, neon, night sky',
});

const COLOURS = entries('colour', false, {
  studio: 'grey, gray, warm grey, taupe, greige, stone, mushroom, beige',
  'studio-blush': 'blush, pink, rose, rosy, dusty rose, dusky rose',
  'studio-sage': 'sage, green, eucalyptus, pistachio',
  'studio-charcoal': 'charcoal, dark, darker, dark grey, dark gray, graphite, slate, gunmetal',
});

const OTHER_COLOURS = entries('colour', true, {
  studio: `white, ivory, cream, champagne, silver, gold, golden, yellow, tan, nude, brown, transparent,
    light blue, pale blue, baby blue`,
  'studio-blush': 'red, coral, peach, orange, terracotta, mauve, lilac, lavender, fuchsia, rose gold, pastel',
  'studio-sage': 'mint, olive, emerald, forest green, teal, turquoise, aqua, blue, sky blue',
  'studio-charcoal': 'black, navy, navy blue, dark blue, midnight blue, burgundy, maroon, plum, purple',
});

const BACKDROPS = entries('backdrop', false, {
  studio: `studio, plain, neutral, blank, seamless, solid, canvas, no background, without background,
    without a background, remove background, remove the background`,
});

const MOODS = entries('mood', false, {
  studio: 'simple, clean, minimal, minimalist, professional, catalogue, catalog, lighter, brighter',
  'studio-blush': 'soft, feminine, dreamy',
  'studio-charcoal': 'moody, dramatic, editorial',
  ballroom: `elegant, glamorous, glam, luxury, luxurious, grand, fancy, formal, black tie, opulent, royal,
    regal, fairytale, fairy tale, princess, vintage, party, indoor, inside`,
  chapel: 'traditional, classic, religious, historic, wedding venue',
  garden: `outdoor, outside, open air, romantic, rustic, boho, bohemian, natural, spring, summer, sunny,
    sunshine, daylight, whimsical`,
  beach: 'destination, holiday, vacation, honeymoon',
  'city-night': 'modern, chic, evening, nightlife',
});

export const PLACE_ENTRIES: readonly Entry[] = [
  PLACES,
  OTHER_PLACES,
  REGIONS,
  FEATURES,
  OTHER_FEATURES,
  COLOURS,
  OTHER_COLOURS,
  BACKDROPS,
  MOODS,
].flat();

const DARKNESS = 'night, nighttime, midnight, after dark, moonlight, moonlit, star, starry';
const DAYLIGHT = 'by day, daytime, daylight, morning, noon, midday, afternoon, sunny, sunrise, dawn';
const BAD_WEATHER = 'rain, rainy, storm, stormy, fog, foggy, snow, snowy, winter';

/** Each outdoor scene has one hour and one weather. Asked for another, it is only the nearest. */
export const OTHER_CONDITIONS: Partial<Record<Setting, readonly string[]>> = {
  garden: words(`${DARKNESS}, ${BAD_WEATHER}, sunset, dusk, autumn`),
  beach: words(`${DARKNESS}, ${DAYLIGHT}, ${BAD_WEATHER}`),
  'city-night': words(`${DAYLIGHT}, ${BAD_WEATHER}, sunset`),
};

/** Real words a slip away from one of the above. */
export const PLACE_LOOKALIKES: ReadonlySet<string> = new Set(
  words(`bench, batch, please, place, plan, parts, paint, pants, charge, change, chanel, coat, cost, roast,
    start, stare, stair, story, steam, store, wedding, bridal, bride, dress, gown, photo, background, backdrop,
    floor, follow, lower, great, greet, grant, brand, train, plait, state, right, light, might, shoe, shorter,
    model, mood, mode, manner, minor, market, dessert, dinner, winner, waiter, later, rover, filed, forget`),
);
