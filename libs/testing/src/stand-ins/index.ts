import type { StandIn } from './serve';
import { startStripe } from './stripe/server';
import { startWeather } from './weather';

export { noteStandIns, standInSetting } from './whereabouts';

const STAND_INS: (() => Promise<StandIn>)[] = [startStripe, startWeather];

/** Starts a stand-in for each outside service. */
export async function startStandIns(): Promise<StandIn> {
  const started = await Promise.all(STAND_INS.map((start) => start()));
  return {
    settings: Object.fromEntries(started.flatMap(({ settings }) => Object.entries(settings))),
    stop: async () => {
      await Promise.all(started.map(({ stop }) => stop()));
    },
  };
}
