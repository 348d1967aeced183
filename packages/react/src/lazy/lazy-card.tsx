import {
  forwardRef,
  startTransition,
  useImperativeHandle,
  useRef,
  useState,
  type ElementType,
} from 'react';
import { StandIn } from '../kit/stand-in.js';

type Stage =
  { name: 'far' | 'loading' | 'failed' } | { name: 'ready'; Card: ElementType; hasFocus: boolean };

/** The attributes that place a card or find it. The rest may be options, which no `div` takes. */
const PLACING = /^(id|className|style|hidden|dir|lang|data-.*|aria-.*)$/;

/** A card with the same props, whose code is fetched only as it nears the screen. */
export function lazyCard<Card>(game: string, load: () => Promise<Card>): Card {
  return forwardRef<HTMLDivElement, Record<string, unknown>>(function LazyCard(props, ref) {
    const [stage, setStage] = useState<Stage>({ name: 'far' });
    const standInRef = useRef<HTMLDivElement>(null);
    const isReady = stage.name === 'ready';
    useImperativeHandle(isReady ? null : ref, () => standInRef.current as HTMLDivElement, []);

    async function fetchCard(): Promise<void> {
      setStage({ name: 'loading' });
      try {
        const Card = (await load()) as ElementType;
        const hasFocus = !!standInRef.current?.matches(':focus');
        // The reader may be scrolling, and a transition lets the browser draw while React does.
        startTransition(() => setStage({ name: 'ready', Card, hasFocus }));
      } catch (error) {
        console.error(error);
        setStage({ name: 'failed' });
      }
    }

    if (isReady) {
      return <stage.Card {...props} autoFocus={props.autoFocus || stage.hasFocus} ref={ref} />;
    }
    return (
      <StandIn
        {...Object.fromEntries(Object.entries(props).filter(([name]) => PLACING.test(name)))}
        game={game}
        card={props}
        onNear={stage.name === 'far' ? fetchCard : undefined}
        problem={stage.name === 'failed' ? '' : undefined}
        onRetry={fetchCard}
        ref={standInRef}
      />
    );
  }) as Card;
}
