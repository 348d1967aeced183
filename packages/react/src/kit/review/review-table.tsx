import type { ReactElement } from 'react';

/** A chart's figures, for a screen reader. Each row's first cell heads it. */
export function MoveTable(props: {
  label: string;
  columns: readonly string[];
  rows: readonly (readonly (string | number)[])[];
}): ReactElement {
  return (
    <div className="gm:sr-only">
      <table aria-label={props.label}>
        <thead>
          <tr>
            {props.columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
