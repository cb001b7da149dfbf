export interface Size {
  width: number;
  height: number;
}

/** A size that a provider draws at, with its ratio as the provider writes it: "2:3". */
export interface Frame extends Size {
  ratio: string;
}

export interface InputImage {
  bytes: Buffer;
  type: 'image/jpeg' | 'image/png';
}

export interface ImageRequest {
  prompt: string;
  /** In the order in which the prompt numbers them. */
  images: InputImage[];
  frame: Frame;
}

export interface ImageReply {
  /** Not yet known to be a picture: see `acceptReply`. */
  bytes: Buffer;
  /** What the provider says it charged for, where it says. */
  tokens: { input: number; output: number } | null;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Whom the call is for. Only a hash of it leaves the server. */
  accountId?: string;
}

export interface ImageProvider {
  id: 'gemini' | 'openai' | 'self-hosted';
  /** Who receives her photo, as she is told before she agrees. */
  name: string;
  /** What it does with her photo, in words for her. */
  privacy: string;
  host: string;
  /** Null where the server has one model loaded, and cannot be asked for another. */
  model: string | null;
  /** Which of its inputs the provider takes as the picture to edit. */
  guidePlace: 'first' | 'last';
  maxImages: number;
  frames: readonly Frame[];
  /** Sends exactly one request, for one picture. Rejects with a `ProviderFailure`. */
  edit(request: ImageRequest, options?: CallOptions): Promise<ImageReply>;
}
