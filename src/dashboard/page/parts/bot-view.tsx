import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { attending, listen } from '../data/server.js';
import type { BotScene, Picture } from '../viewer/scene.js';

interface BotViewProps {
  readonly bot: string;
  readonly crew: readonly string[];
  readonly firstPerson: boolean;
}

/** The 3D view. Its code is fetched, and the bot's feed runs, only while it is on the screen. */
export function BotView({ bot, crew, firstPerson }: BotViewProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const opening = useRef<Promise<BotScene | undefined> | undefined>(undefined);
  const [picture, setPicture] = useState<Picture>('loading');
  const watching = attending.value && picture !== 'failed';
  // The feed starts while the scene's code loads, and its frames queue on the promise.
  const withScene = (use: (scene: BotScene) => void): void =>
    void opening.current?.then((scene) => scene && use(scene));

  useEffect(() => {
    opening.current = import('../viewer/scene.js')
      .then(({ BotScene }) => (canvas.current ? new BotScene(canvas.current, crew, setPicture) : undefined))
      .catch(() => {
        setPicture('failed');
        return undefined;
      });
    return () => withScene((scene) => scene.close());
  }, []);
  useEffect(() => withScene((scene) => scene.lookThroughEyes(firstPerson)), [firstPerson]);
  useEffect(() => {
    if (!watching) return undefined;
    setPicture('loading');
    return listen(
      () => `bots/${encodeURIComponent(bot)}/view`,
      (json) => withScene((scene) => scene.take(JSON.parse(json))),
    );
  }, [bot, watching]);

  const notes = {
    loading: `Looking round ${bot}…`,
    away: `${bot} is not in the game.`,
    failed: 'This browser cannot draw the 3D view, which needs WebGL. The map works without it.',
  };
  return (
    <div class="bot-view" data-picture={picture}>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="img"
        aria-label={`The world around ${bot}. Arrow keys turn the camera; plus and minus zoom.`}
      />
      {picture !== 'drawn' && <p role="status">{notes[picture]}</p>}
    </div>
  );
}
