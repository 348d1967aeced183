import { useBeforePaint } from '../kit/use-before-paint.js';
import { useRace, type Exhibit } from './context.js';

/** Has the board show a position while the caller is mounted. Keep `exhibit` the same object. */
export function useExhibit(exhibit: Exhibit | undefined): void {
  const { setExhibit } = useRace();
  useBeforePaint(() => {
    setExhibit(exhibit);
    return () => {
      setExhibit();
    };
  }, [exhibit, setExhibit]);
}
