import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Tool } from '../button.js';
import { MORE } from '../icons.js';
import { useRoot } from '../root/context.js';
import { useEscape } from '../use-escape.js';

/** A popover is placed on the page, and not every browser can anchor one by CSS. */
function placeAbove(button: HTMLElement, menu: HTMLElement): void {
  const { top, left, right } = button.getBoundingClientRect();
  const isRightToLeft = button.matches(':dir(rtl)');
  menu.style.top = `${top + scrollY}px`;
  menu.style.left = `${(isRightToLeft ? left : right) + scrollX}px`;
  menu.style.translate = isRightToLeft ? '0 -100%' : '-100% -100%';
}

/** Tools that stand in their row while it is wide, and fold into a popover when it is not. */
export function Menu({ children }: { children: ReactNode }): ReactElement {
  const { t } = useRoot();
  const menuRef = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = isOpen ? () => menuRef.current?.hidePopover() : undefined;
  useEscape(close);

  // React 18 has no props for popovers.
  useEffect(() => {
    const menu = menuRef.current;
    const button = menu?.previousElementSibling?.querySelector('button');
    if (!menu || !button) return;
    menu.popover = 'auto';
    button.popoverTargetElement = menu;
    const onToggle = ({ newState }: ToggleEvent): void => {
      placeAbove(button, menu);
      setOpen(newState === 'open');
    };
    menu.addEventListener('beforetoggle', onToggle);
    return () => menu.removeEventListener('beforetoggle', onToggle);
  }, []);

  return (
    <>
      <div className="gm-more">
        <Tool icon={MORE} aria-expanded={isOpen}>
          {t('moreTools')}
        </Tool>
      </div>
      <div className="gm-menu" role="presentation" ref={menuRef} onClick={close}>
        {children}
      </div>
    </>
  );
}
