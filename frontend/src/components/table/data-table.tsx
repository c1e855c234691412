import type { ReactNode } from 'react';
import { classNames } from '../../lib/class-names';
import { TablePage, type TablePageProps } from './table-page';

export interface Column<Item> {
  title: string;
  cell: (item: Item) => ReactNode;
  /** For a cell that explains itself, such as a name or buttons: on a phone it has no label. */
  bare?: boolean;
  /** For the column's width or alignment, such as `md:w-40`. */
  className?: string;
}

interface DataTableProps<Item> extends TablePageProps<Item> {
  label: string;
  columns: Column<Item>[];
}

/** A paged table. On a phone each row is a stack of labelled lines, so nothing scrolls sideways. */
export function DataTable<Item extends { id: number | string } | { row: number }>({
  label,
  columns,
  ...page
}: DataTableProps<Item>): ReactNode {
  return (
    <TablePage {...page}>
      {(items) => (
        <table aria-label={label} className="w-full text-left text-[0.9375rem] max-md:block">
          <thead className="max-md:sr-only">
            <tr>
              {columns.map(({ title, className }) => (
                <th
                  key={title}
                  scope="col"
                  className={classNames(
                    'px-3 pb-2 text-xs font-semibold text-muted first:pl-0 last:pr-0',
                    className,
                  )}
                >
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="max-md:block">
            {items.map((item) => (
              <tr
                key={'id' in item ? item.id : item.row}
                className="border-t max-md:relative max-md:grid max-md:gap-2 max-md:py-4"
              >
                {columns.map(({ title, cell, bare, className }) => (
                  <td
                    key={title}
                    className={classNames(
                      'wrap-anywhere max-md:flex max-md:items-baseline max-md:gap-3 md:p-3 md:first:pl-0 md:last:pr-0',
                      className,
                    )}
                  >
                    {!bare && (
                      <span aria-hidden className="w-24 shrink-0 text-sm text-muted md:hidden">
                        {title}
                      </span>
                    )}
                    <div className="min-w-0 flex-1">{cell(item)}</div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </TablePage>
  );
}
