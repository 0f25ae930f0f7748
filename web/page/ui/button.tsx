import type { ComponentProps } from 'preact';
import { Icon, type IconName } from './icon.tsx';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'class'> {
  class?: string;
  icon?: IconName;
  kind?: 'primary' | 'quiet';
  /** The name of a button that shows only an icon. */
  label?: string;
}

export function Button({ icon, kind, label, children, class: extra, ...rest }: ButtonProps) {
  const classes = [
    'button',
    kind,
    children === undefined && 'icon-only',
    icon && 'has-icon',
    extra,
  ];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(' ')}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children !== undefined && <span class="button-text">{children}</span>}
    </button>
  );
}
