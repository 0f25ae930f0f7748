import type { Block, Equation, Grid } from '../../core/explain/blocks.ts';
import { Formula } from './formula.tsx';
import './blocks.css';

function EquationView({ caption, name, steps, result }: Equation) {
  return (
    <figure class="equation">
      <figcaption>{caption}</figcaption>
      <div class="equation-line">
        <span class="equation-side">
          <Formula latex={name} />
        </span>
        {steps.map((step) => (
          <span class="equation-side" key={step}>
            <Formula latex={`{}= ${step}`} />
          </span>
        ))}
        <span class="equation-side">
          <Formula latex="{}={}" />
          <span class="equation-result">{result.replace('-', '−')}</span>
        </span>
      </div>
    </figure>
  );
}

function GridView({ head, rows, chosen }: Grid) {
  const align = (column: number) =>
    /^[-–\d]/.test(rows[0]?.[column] ?? '') && column > 0 ? 'number' : undefined;
  return (
    <table class="table grid-block">
      <thead>
        <tr>
          {head.map((text, column) => (
            <th key={column} class={align(column)}>
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row} aria-current={row === chosen || undefined}>
            {cells.map((text, column) => (
              <td key={column} class={align(column)}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function BlockView({ block }: { block: Block }) {
  switch (block.kind) {
    case 'paragraph':
      return <p>{block.text}</p>;
    case 'heading':
      return <h4>{block.text}</h4>;
    case 'grid':
      return <GridView {...block} />;
    case 'equation':
      return <EquationView {...block} />;
  }
}

export function Blocks({ blocks, class: extra = '' }: { blocks: Block[]; class?: string }) {
  if (blocks.length === 0) return null;
  return (
    <div class={`blocks ${extra}`}>
      {blocks.map((block, at) => (
        <BlockView key={at} block={block} />
      ))}
    </div>
  );
}
