import { Recent } from '../memo.ts';
import { cropHead } from '../portrait/close-up.ts';
import type { Portrait } from '../portrait/portrait.ts';
import { studyPerson } from '../portrait/study.ts';
import type { StudyRequest, VisionApi } from '../protocol.ts';
import type { Photo } from '../types.ts';
import { serve } from '../worker-link.ts';
import { loadModels } from './models.ts';
import { chooseBack, chooseSubject, describePerson, type Person, subjectsAmong } from './person.ts';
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

function study(request: StudyRequest): Promise<Portrait> {
  return portraits.getAsync(JSON.stringify(request), () =>
    withPeople(request.photo, (people, bitmap) =>
      studyPerson(bitmap, chooseSubject(people, bitmap, request.person), request),
    ),
  );
}

serve<VisionApi>({
  start: loadModels,

  findPeople: (photo) =>
    withPeople(photo, (people, bitmap) =>
      subjectsAmong(people, bitmap).map((person) => describePerson(person, bitmap)),
    ),

  study,

  checkBack: (photo) => withPeople(photo, (people, bitmap) => void chooseBack(people, bitmap)),

  async studyBack(photo, front): Promise<Portrait> {
    const { trueColouring } = await study(front);
    return portraits.getAsync(JSON.stringify([photo.key, front.photo.key, front.person]), () =>
      withPeople(photo, (people, bitmap) =>
        studyPerson(bitmap, chooseBack(people, bitmap), { strokes: [], skinFromFront: trueColouring.skin }),
      ),
    );
  },

  cropHead: (photo, choice) =>
    withPeople(photo, (people, bitmap) => cropHead(bitmap, chooseSubject(people, bitmap, choice))),
});
