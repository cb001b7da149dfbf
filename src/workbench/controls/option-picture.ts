/** The engine's picture of an option, by a name like "neckline-bateau". */
export const optionPicture = (name: string): { picture: string } => ({
  picture: `/images/options/${name}.webp`,
});
