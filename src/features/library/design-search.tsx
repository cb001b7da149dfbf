import type { ReactElement } from 'react';
import { SearchField } from '../../workbench/search-field.tsx';
import { MAX_QUERY_LENGTH } from './design-query.ts';

export function DesignSearch(props: { value: string; onSearch: (text: string) => void }): ReactElement {
  return (
    <SearchField
      label="Search your designs"
      placeholder="Search a name, colour or cut"
      maxLength={MAX_QUERY_LENGTH}
      {...props}
    />
  );
}
