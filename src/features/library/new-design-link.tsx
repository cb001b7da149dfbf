import { Link } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { buttonClass } from '../../ui/button.tsx';

export function NewDesignLink(): ReactElement {
  return (
    <Link to="/design" className={buttonClass('outline', 'max-sm:px-4')}>
      <Plus aria-hidden strokeWidth={1.4} />
      <span className="max-sm:sr-only">New design</span>
    </Link>
  );
}
