import type { ButtonHTMLAttributes, JSX } from 'preact';
import { classes } from './classes';
import { Icon, type IconName } from './icons';

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLElement>, 'class' | 'icon' | 'ref'> {
  kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  small?: boolean;
  /** It keeps the focus, which a disabled button would lose, but ignores presses. */
  busy?: boolean;
  icon?: IconName;
  /** Makes it a link. */
  href?: string;
  class?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = 'plain', small, busy, icon, href, children, onClick, ...rest } = props;
  const common = {
    ...rest,
    class: classes('button', `button-${kind}`, small && 'button-small', props.class),
    'aria-busy': busy || undefined,
    onClick: busy ? undefined : onClick,
  };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  return href ? (
    <a href={href} {...common}>
      {content}
    </a>
  ) : (
    <button type="button" {...common}>
      {content}
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  const { label, ...rest } = props;
  const names = classes('button-icon', props.class);
  return <Button kind="quiet" aria-label={label} title={label} {...rest} class={names} />;
}
