import type { ButtonHTMLAttributes, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from './classes';
import { Icon, type IconName } from './icons';
import { toastError } from './toast-list';

interface ButtonProps extends Omit<
  ButtonHTMLAttributes<HTMLElement>,
  'class' | 'icon' | 'ref' | 'onClick'
> {
  kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  small?: boolean;
  /** It keeps the focus, which a disabled button would lose, but ignores presses. */
  busy?: boolean;
  /** If it returns a promise, the button is busy until that settles, and a toast tells of a failure. */
  onClick?: () => unknown;
  /** A stepper: each of several quick taps counts. */
  repeats?: boolean;
  icon?: IconName;
  /** Makes it a link. */
  href?: string;
  class?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const {
    kind = 'plain',
    small,
    busy: isToldBusy,
    repeats,
    icon,
    href,
    children,
    onClick,
    ...rest
  } = props;
  const [isWorking, setWorking] = useState(false);
  const busy = isToldBusy || isWorking;
  function press(): void {
    const work = onClick?.();
    if (!(work instanceof Promise)) return;
    setWorking(true);
    work.catch(toastError).finally(() => setWorking(false));
  }
  const common = {
    ...rest,
    class: classes('button', `button-${kind}`, small && 'button-small', props.class),
    'aria-busy': busy || undefined,
    'data-repeats': repeats || undefined,
    onClick: busy ? undefined : press,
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
  const isStepper = !props.href && ['back', 'next'].includes(props.icon);
  return (
    <Button
      kind="quiet"
      repeats={isStepper}
      aria-label={label}
      title={label}
      {...rest}
      class={names}
    />
  );
}
