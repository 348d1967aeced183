import { useId, type ReactElement, type ReactNode } from 'react';
import { DailyBar } from '../daily/bar.js';
import { DayMessage } from '../daily/day-message.js';
import { DailyPanel } from '../daily/results.js';
import { inertIf } from '../focus.js';
import { Boundary } from '../problem.js';
import { Room } from '../room/room.js';
import { useRoot } from '../root/context.js';
import { Standings } from '../standings/standings.js';
import { useKeyed } from '../use-keyed.js';
import { Help } from './help.js';
import { Notice } from './notice.js';
import { InCard } from './panel.js';
import { Part } from './part.js';

interface CardProps {
  header: ReactNode;
  /** It stays in sight at the end, and with `fit` it takes the room that is left. */
  board: ReactNode;
  /** What goes under the board in a narrow card, and beside it in a wide one. */
  aside?: ReactNode;
  /** What the player presses to move. The result takes its place. */
  pad?: ReactNode;
  result: ReactNode;
  status: ReactNode;
  tools: ReactNode;
  /** "How to play", if the game adds to the usual one. */
  help?: ReactNode;
  /** The results of past days, if the game adds to what is shared from there. */
  daily?: ReactNode;
  /** A panel that covers the play area. */
  settings?: ReactNode;
  /** A panel that takes the result's place. */
  review?: ReactNode;
}

/** The one arrangement of parts that every game's card has. */
export function Card(props: CardProps): ReactElement {
  const root = useRoot();
  const { session, state, panel, t } = root;
  const [, sessionSerial] = useKeyed([session], () => undefined);
  const padAreaId = useId();
  const isReviewing = panel?.name === 'review';
  const isCovered = !!panel && !isReviewing;
  const isAwaitingStore = state.isPlaceholder && !state.daily && !!root.props.storage;
  const isEnded = state.view.status !== 'playing';

  return (
    <Boundary key={sessionSerial} heading={t('cannotStart')}>
      <InCard.Provider value={true}>
        <Part name="card" isFrame>
          {props.header}
          <Room />
          <DailyBar />
          <div
            className="gm-play"
            data-covered={isCovered ? '' : undefined}
            data-pad={props.pad ? '' : undefined}
            data-aside={props.aside ? '' : undefined}
          >
            <div className="gm-board-area" inert={inertIf(isCovered)}>
              {props.board}
            </div>
            <div className="gm-aside-area" inert={inertIf(isCovered)}>
              {props.aside}
            </div>
            {/* With an id, this stays in Firefox's accessibility tree when the result leaves it.
                Orca would otherwise miss the focus that moves on, and take typed keys for its own. */}
            <div id={padAreaId} className="gm-pad-area gm-stack" inert={inertIf(isCovered)}>
              <div className="gm-stack" inert={inertIf(isEnded)}>
                {props.pad}
              </div>
              <div className="gm-stack" inert={inertIf(isReviewing || !isEnded)}>
                {props.result}
              </div>
              {props.review}
            </div>
            {props.help ?? <Help />}
            {props.daily ?? <DailyPanel />}
            {props.settings}
            {!panel && <DayMessage />}
            {isAwaitingStore && <p className="gm-loading">{t('loading')}</p>}
            <div className="gm-foot-area">
              {props.status}
              {props.tools}
            </div>
          </div>
          <Standings />
          <Notice />
        </Part>
      </InCard.Provider>
    </Boundary>
  );
}
