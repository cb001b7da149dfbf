import sharp from 'sharp';

/** The share of pixels that plainly differ. */
export async function changeBetween(...pictures: Buffer[]) {
  const [one, other] = await Promise.all(
    pictures.map((each) => sharp(each).resize(128, 192).removeAlpha().greyscale().raw().toBuffer()),
  );
  return one.filter((value, index) => Math.abs(value - other[index]) > 24).length / one.length;
}
