import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';
import { Icon } from './icon.tsx';
import { rove } from './roving.ts';

export interface MenuItem {
  label: string;
  /** A second, quieter line. */
  detail?: string;
  disabled?: boolean;
  onSelect(): void;
}

export interface MenuGroup {
  title?: string;
  items: MenuItem[];
}

interface Props extends Pick<ButtonProps, 'icon' | 'kind'> {
  label: string;
  groups: MenuGroup[];
  iconOnly?: boolean;
}

const ITEMS = '[role=menuitem]:enabled';
const MARGIN = 8;

export function Menu({ label, groups, icon, kind, iconOnly }: Props) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const close = () => {
    setOpen(false);
    root.current!.querySelector('button')!.focus();
  };

  useLayoutEffect(() => {
    if (!open) return;
    const list = root.current!.querySelector<HTMLElement>('[role=menu]')!;
    const overflow = list.getBoundingClientRect().right + MARGIN - innerWidth;
    list.style.translate = `${Math.min(0, -overflow)}px`;
    list.querySelector<HTMLElement>(ITEMS)?.focus();
    const closeIfOutside = ({ target }: Event) => {
      if (!root.current!.contains(target as Node)) setOpen(false);
    };
    const listening = new AbortController();
    document.addEventListener('pointerdown', closeIfOutside, listening);
    document.addEventListener('focusin', closeIfOutside, listening);
    return () => listening.abort();
  }, [open]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return void rove(event, ITEMS, ['ArrowUp', 'ArrowDown']);
    event.stopPropagation();
    close();
  };

  return (
    <div class="menu" ref={root}>
      <Button
        {...{ icon, kind }}
        label={iconOnly ? label : undefined}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {iconOnly ? undefined : (
          <>
            {label}
            <Icon name="down" />
          </>
        )}
      </Button>
      {open && (
        <div class="menu-list" role="menu" aria-label={label} tabIndex={0} onKeyDown={onKeyDown}>
          {groups.map(({ title, items }) => (
            <fieldset key={title}>
              {title && <legend class="caption">{title}</legend>}
              {items.map((item) => (
                <button
                  key={item.label}
                  type="button"
                  role="menuitem"
                  tabIndex={-1}
                  disabled={item.disabled}
                  onClick={() => {
                    close();
                    item.onSelect();
                  }}
                >
                  {item.label}
                  {item.detail && <small>{item.detail}</small>}
                </button>
              ))}
            </fieldset>
          ))}
        </div>
      )}
    </div>
  );
}
