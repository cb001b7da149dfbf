import { Check } from 'lucide-react';
import { type ComponentProps, type ReactElement, useId } from 'react';

/** What stands for an option: a picture's address, or a colour. */
export type TileFace = { picture: string } | { hex: string };

interface OptionTileProps extends Pick<ComponentProps<'input'>, 'name' | 'checked' | 'onChange' | 'title'> {
  type: 'radio' | 'checkbox';
  label: string;
  face: TileFace;
  /** A word across its foot. It describes the option, and is no part of its name. */
  mark?: string | undefined;
}

/** A pictured choice. The real input covers it, so keyboards and screen readers get the browser's own behaviour. */
export function OptionTile({ label, face, mark, ...input }: OptionTileProps): ReactElement {
  const markId = useId();
  return (
    <label className="group relative block min-w-0 text-center text-xs leading-tight has-checked:font-medium">
      <input
        {...input}
        aria-describedby={mark && markId}
        className="absolute inset-0 z-10 size-full cursor-pointer appearance-none"
      />
      <span
        style={'hex' in face ? { backgroundColor: face.hex } : undefined}
        className="relative block aspect-square bg-linen ring-1 ring-rule transition-shadow group-hover:ring-ink group-has-checked:ring-2 group-has-checked:ring-ink"
      >
        {'picture' in face && (
          <img
            src={face.picture}
            alt=""
            loading="lazy"
            className="absolute inset-0 size-full object-cover object-top"
          />
        )}
        {mark && (
          <span
            id={markId}
            aria-hidden
            className="absolute inset-x-0 bottom-0 bg-ink/85 py-0.5 text-[0.625rem] tracking-widest text-paper uppercase"
          >
            {mark}
          </span>
        )}
        <span className="absolute top-0 right-0 hidden size-5 place-items-center bg-ink text-paper group-has-checked:grid">
          <Check aria-hidden className="size-3" />
        </span>
      </span>
      <span className="mt-1.5 block pb-0.5">{label}</span>
    </label>
  );
}
