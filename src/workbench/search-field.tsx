import { Search } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';

/** Browsers refuse a page that rewrites its address at every key. */
const PAUSE_MS = 200;

interface SearchFieldProps {
  label: string;
  placeholder: string;
  maxLength: number;
  value: string;
  /** Called when she pauses. */
  onSearch: (text: string) => void;
}

export function SearchField({
  label,
  placeholder,
  maxLength,
  value,
  onSearch,
}: SearchFieldProps): ReactElement {
  // Held only while she is in the field or her words have yet to be searched for.
  const [typed, setTyped] = useState<string | null>(null);
  const [focused, setFocused] = useState(false);
  if (!focused && typed === value) setTyped(null);

  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => search(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div className="relative">
      <Search
        aria-hidden
        strokeWidth={1.4}
        className="pointer-events-none absolute top-3.5 size-4 text-muted"
      />
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        value={typed ?? value}
        maxLength={maxLength}
        onChange={(event) => setTyped(event.target.value)}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        className="h-11 w-full rounded-none border-b border-edge pl-7 text-base placeholder:text-muted"
      />
    </div>
  );
}
