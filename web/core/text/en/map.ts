const count = (number: number) => number.toLocaleString('en');

export const texts = {
  title: (across: string, up: string) => `Decision map of ${across} and ${up}`,
  across: 'Across',
  up: 'Up',
  splits: 'Cuts',
  splitKinds: { off: 'Stepped', linear: 'Slanted', quadratic: 'Curved' },
  needsRows: 'This tree came without its rows, so there is nothing to plot. You can draw some.',
  needsTwoFeatures: 'A map needs two features. Use another column, or draw some data.',
  keys: 'Arrow keys move the cursor, further with Shift. Enter acts where it stands.',
  cut: (question: string) => `Cut on ${question}`,
  hint: (draggable: boolean) => `Choose a region or a point${draggable ? ', or drag a cut' : ''}.`,
  release: 'Undo my cut',
  region: (conditions: string[], answer: string) => `${conditions.join(', ')} → ${answer}`,
  offMap: 'No part of this map reaches the selected node.',
  point: (row: number, actual: string, predicted: string) =>
    `Row ${row} is ${actual}, and is predicted as ${predicted}.`,
  heldOut: 'Held out',
  wrong: (rows: number, weighted: boolean) =>
    `Misclassified (${weighted ? 'weight ' : ''}${count(rows)})`,
  sizedByWeight: 'Larger points count more',
  plotted: (points: number, rows: number) => `${count(points)} of ${count(rows)} rows shown`,
  moreClasses: (classes: number) => `and ${classes} more`,
  unknown: '(not known)',
  held: 'Regions hold the other features at these values; points keep their own.',
  moreHeld: (features: number) => `${features} more`,
  draw: {
    start: 'Draw data',
    tableName: 'Drawn points',
    tool: 'Tool',
    tools: { paint: 'Paint', move: 'Move', erase: 'Erase' },
    hints: {
      paint: 'Click or drag to add points.',
      move: 'Drag a point or a cut, or choose a region.',
      erase: 'Click or drag over points to erase them.',
    },
    brush: 'Class to paint',
    pattern: 'Pattern',
    patterns: {
      diagonal: 'Diagonal',
      xor: 'XOR',
      rings: 'Rings',
      moons: 'Moons',
      spiral: 'Spiral',
    },
    noise: 'Noise',
    seed: 'Seed',
    clear: 'Clear',
  },
};

export const notices = {
  drawingFull: (most: number) =>
    `A drawing holds up to ${count(most)} points. Erase some to paint more.`,
  drawingEmpty: () => 'A tree needs points to learn from, so the last two stay.',
};
