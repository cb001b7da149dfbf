const CHANNEL = 'toile-flush';
const ROLL_CALL_MS = 400;
const PATIENCE_MS = 4000;

/** Not domain/id.ts's, which would bring zod into every page. */
const newName = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

const savers = new Set<() => Promise<unknown>>();
let listening: BroadcastChannel | undefined;

/** Has `save` called whenever any tab calls `flushEveryTab`. Returns the function that ends this. */
export function onFlush(save: () => Promise<unknown>): () => void {
  if (!listening) {
    listening = new BroadcastChannel(CHANNEL);
    listening.onmessage = ({ data }): void => void answer(data);
  }
  savers.add(save);
  return () => {
    savers.delete(save);
    if (savers.size > 0) return;
    listening?.close();
    listening = undefined;
  };
}

/**
 * Saves what is still in memory in every tab that is awake, this one included. False if a tab could not, or
 * took too long.
 */
export async function flushEveryTab(): Promise<boolean> {
  const replies = new BroadcastChannel(`${CHANNEL}/${newName()}`);
  const tabs = new Map<string, 'saving' | 'saved' | 'failed'>();
  replies.onmessage = ({ data }): void => void tabs.set(data.tab, data.state);
  const request = new BroadcastChannel(CHANNEL);
  request.postMessage(replies.name);
  for (let waited = 0; waited < PATIENCE_MS; waited += ROLL_CALL_MS) {
    await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
    if (![...tabs.values()].includes('saving')) break;
  }
  request.close();
  replies.close();
  return [...tabs.values()].every((state) => state === 'saved');
}

async function answer(replyTo: string): Promise<void> {
  const replies = new BroadcastChannel(replyTo);
  const tab = newName();
  replies.postMessage({ tab, state: 'saving' });
  const results = await Promise.allSettled([...savers].map(async (save) => save()));
  const isSaved = results.every(({ status }) => status === 'fulfilled');
  replies.postMessage({ tab, state: isSaved ? 'saved' : 'failed' });
  replies.close();
}
