import { Recent } from '../memo.ts';
import type { Portrait } from '../portrait/portrait.ts';
import { studyPerson } from '../portrait/study.ts';
import type { VisionApi } from '../protocol.ts';
import type { Photo } from '../types.ts';
import { serve } from '../worker-link.ts';
import { loadModels } from './models.ts';
import { chooseSubject, describePerson, type Person, subjectsAmong } from './person.ts';
import { surveyPhoto } from './survey.ts';

const surveys = new Recent<Promise<Person[]>>(4);
const portraits = new Recent<Promise<Portrait>>(2);

/** A decoded photo can be 60 MB, so it is let go as soon as the work is done. */
async function withPeople<Result>(
  photo: Photo,
  work: (people: Person[], bitmap: ImageBitmap) => Result,
): Promise<Awaited<Result>> {
  const bitmap = await createImageBitmap(photo.blob);
  try {
    return await work(await surveys.getAsync(photo.key, () => surveyPhoto(bitmap)), bitmap);
  } finally {
    bitmap.close();
  }
}

serve<VisionApi>({
  start: loadModels,

  findPeople: (photo) =>
    withPeople(photo, (people, bitmap) =>
      subjectsAmong(people, bitmap).map((person) => describePerson(person, bitmap)),
    ),

  study: (photo, choice) =>
    portraits.getAsync(JSON.stringify([photo.key, choice]), () =>
      withPeople(photo, (people, bitmap) => studyPerson(bitmap, chooseSubject(people, bitmap, choice))),
    ),
});
