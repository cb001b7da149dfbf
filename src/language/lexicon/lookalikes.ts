const WORDS = `angle anklet architecture assortment baked bathing battery bearing beating bending billion
  bitter block board booked bread bridge brought brow bush calling campaign cancel century
  chance cheer cleaning closer closest closet clothe cooler cooling copied counter county
  creep crossing cure curved dancer dedicate drawing dressy drooping droopy dropping expire
  fairly father fill filter flatter flattery flour follower following font footed forgetting
  fuss fuzzy grad hater hear heat keen lacking lawyer laying legging lighting liking lingerie
  linked locking marina mate maternal naturally normally organize pain paint painted palette
  peeling picket plan plane plate pleased pleasing pool printed promo pulling rained rare
  reached related remote repeating rushing saint salon sample searching seen sending sewing
  shady shit shot sight simply sing sink skipped sleeping slimming smell snowing sock sold
  sounding sporty staring starting strange street stripe strong study sung swapping switching
  tape thorough training trial understand wading`;

/** Real words a slip away from one of ours, which she is more likely to have meant as they stand. */
export const LOOKALIKES: ReadonlySet<string> = new Set(WORDS.split(/\s+/));
