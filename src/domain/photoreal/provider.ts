/** The image provider, as anyone may know it. */
export interface NamedProvider {
  /** Changes whenever her photo would go somewhere else, so that she is asked again. */
  id: string;
  name: string;
  /** What it does with her photo, for her to read before she agrees. */
  privacy: string;
}
