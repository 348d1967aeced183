import type { ReactElement, ReactNode } from 'react';
import { inertIf } from '../focus.js';
import { HELP, SETTINGS } from '../icons.js';
import { useRoot } from '../root/context.js';
import { PanelTool } from './panel.js';
import { Part, type HostProps } from './part.js';
import { useHasSettings } from './settings.js';

interface TitleRowProps extends HostProps {
  /** The figures. */
  children?: ReactNode;
  /** Whether the game has settings that open from here. */
  hasSettings?: boolean;
}

/** The title, the figures, and the buttons that open the panels. */
export function TitleRow({
  children,
  hasSettings,
  hostChildren,
  ...host
}: TitleRowProps): ReactElement {
  const { state, t } = useRoot();
  const showsSettings = useHasSettings() && hasSettings;

  return (
    <Part name="header" isFrame {...host}>
      <div className="gm-heading">
        <p>{t('title')}</p>
        {children}
        {hostChildren}
        <div className="gm:-me-1 gm:flex" inert={inertIf(state.isPlaceholder)}>
          {showsSettings && (
            <PanelTool name="settings" icon={SETTINGS} isIconOnly>
              {t('settings')}
            </PanelTool>
          )}
          <PanelTool name="help" icon={HELP} isIconOnly>
            {t('howToPlay')}
          </PanelTool>
        </div>
      </div>
    </Part>
  );
}
