import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStore } from '../../state/index.ts';
import { Button, Dialog } from '../../ui/index.ts';
import './order-dialog.css';

interface Props {
  column: string;
  /** The order to start from. */
  values: string[];
  onOrder(values: string[]): void;
  onClose(): void;
}

export function OrderDialog({ column, values, onOrder, onClose }: Props) {
  const words = useStore().t.value.table.order;
  const [order, setOrder] = useState(values);
  // A row that is moved in the document loses the focus.
  const pressed = useRef<HTMLElement>(null);
  useLayoutEffect(() => pressed.current?.focus(), [order]);

  const mover = (value: string, by: -1 | 1) => {
    const from = order.indexOf(value);
    const other = order[from + by];
    return (
      <Button
        kind="quiet"
        icon={by < 0 ? 'up' : 'down'}
        label={(by < 0 ? words.earlier : words.later)(value)}
        aria-disabled={other === undefined}
        onClick={(event) => {
          pressed.current = event.currentTarget;
          if (other !== undefined) setOrder(order.with(from, other).with(from + by, value));
        }}
      />
    );
  };
  const apply = (
    <Button
      kind="primary"
      onClick={() => {
        onOrder(order);
        onClose();
      }}
    >
      {words.apply}
    </Button>
  );
  return (
    <Dialog title={words.title(column)} onClose={onClose} actions={apply}>
      <p class="muted">{words.lead}</p>
      <ol class="value-order">
        {order.map((value) => (
          <li key={value}>
            <span>{value}</span>
            {mover(value, -1)}
            {mover(value, 1)}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
