import type { Fabric } from '../gown.ts';
import { type Options, words } from '../option.ts';

export const FABRIC_OPTIONS: Options<Fabric> = {
  satin: {
    label: 'Satin',
    phrase: 'satin',
    description: 'Heavy and lustrous, in broad folds.',
    synonyms: words(`satin, duchess, duchesse, duchess satin, duchesse satin, satan, silk, silk satin,
      sateen`),
  },
  mikado: {
    label: 'Mikado',
    phrase: 'mikado',
    description: 'Crisp and sculptural, with a soft sheen.',
    synonyms: words('mikado, silk mikado, mikado silk, mikado satin, zibeline, gazar, scuba'),
  },
  charmeuse: {
    label: 'Charmeuse',
    phrase: 'charmeuse',
    description: 'Liquid and glossy; it clings.',
    synonyms: words(`charmeuse, silk charmeuse, satin charmeuse, charmeuse satin, silky satin, liquid satin,
      slinky satin, silky`),
  },
  crepe: {
    label: 'Crepe',
    phrase: 'crepe',
    description: 'Matt and fluid, with a clean line.',
    synonyms: words('crepe, crape, silk crepe, crepe de chine, cdc, stretch crepe, jersey, stretch knit'),
  },
  chiffon: {
    label: 'Chiffon',
    phrase: 'chiffon',
    description: 'Sheer and weightless; it floats.',
    synonyms: words('chiffon, silk chiffon, georgette, voile'),
  },
  organza: {
    label: 'Organza',
    phrase: 'organza',
    description: 'Sheer, crisp and airy.',
    synonyms: words('organza, silk organza, organdy'),
  },
  tulle: {
    label: 'Tulle',
    phrase: 'tulle',
    description: 'Fine net, layered into volume.',
    synonyms: words('tulle, tool, tule, tuille, net, netting, point desprit, tutu'),
  },
  taffeta: {
    label: 'Taffeta',
    phrase: 'taffeta',
    description: 'Papery and light, with a rustle.',
    synonyms: words('taffeta, silk taffeta, faille, dupioni, dupion, shantung, raw silk'),
  },
  velvet: {
    label: 'Velvet',
    phrase: 'velvet',
    description: 'A deep pile that glows at its edges.',
    synonyms: words('velvet, silk velvet, velour, velvety'),
  },
  brocade: {
    label: 'Brocade',
    phrase: 'brocade',
    description: 'Stiff, with a woven pattern.',
    synonyms: words('brocade, silk brocade, jacquard, damask, songket'),
  },
  sequin: {
    label: 'Sequin',
    phrase: 'sequin',
    description: 'Covered in sequins, edge to edge.',
    synonyms: words(`sequin, sequence, sequinned, sequined, all sequins, full sequins, lame,
      metallic, disco ball`),
  },
  lace: {
    label: 'Lace',
    phrase: 'lace',
    description: 'Openwork flowers over a lining.',
    synonyms: words(`lace, lacy, lacey, chantilly, alencon, guipure, venise, french lace, corded lace,
      eyelash lace, venice lace, floral lace, broderie anglaise, eyelet, crochet`),
  },
};
