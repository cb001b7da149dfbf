/** The zones of the countries that have one of our currencies other than the US dollar. */
const ZONES: Record<string, RegExp> = {
  GB: /^Europe\/(London|Belfast)$/,
  SG: /Singapore$/,
  AU: /^Australia\//,
  NZ: /^Pacific\/(Auckland|Chatham)$/,
  JP: /^Asia\/Tokyo$/,
  CA: /^Canada\/|^America\/(Toronto|Montreal|Vancouver|Edmonton|Winnipeg|Halifax|Regina|St_Johns|Moncton|Whitehorse|Yellowknife|Iqaluit|Glace_Bay|Goose_Bay|Swift_Current|Dawson(_Creek)?|Fort_Nelson|Inuvik|Cambridge_Bay|Rankin_Inlet|Resolute|Creston|Atikokan|Blanc-Sablon)$/,
  AT: /\/Vienna$/,
  BE: /\/Brussels$/,
  CY: /\/(Nicosia|Famagusta)$/,
  EE: /\/Tallinn$/,
  FI: /\/Helsinki$/,
  FR: /\/Paris$/,
  DE: /\/(Berlin|Busingen)$/,
  GR: /\/Athens$/,
  IE: /\/Dublin$/,
  IT: /\/Rome$/,
  LV: /\/Riga$/,
  LT: /\/Vilnius$/,
  LU: /\/Luxembourg$/,
  MT: /\/Malta$/,
  NL: /\/Amsterdam$/,
  PT: /\/(Lisbon|Madeira|Azores)$/,
  SK: /\/Bratislava$/,
  SI: /\/Ljubljana$/,
  ES: /\/(Madrid|Canary|Ceuta)$/,
};

export function countryOfTimeZone(zone: string): string | undefined {
  return Object.entries(ZONES).find(([, zones]) => zones.test(zone))?.[0];
}
