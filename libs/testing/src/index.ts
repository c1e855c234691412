// From Playwright, load `../playwright-loader.cjs` in the config first: its header says how.
export { cleanEnvironment } from './clean-environment';
export { Client, cookiesOf, nextPageOf, SignedInClient, succeeded } from './client';
export { eventually } from './eventually';
export { everyPage } from './every-page';
export { linkIn, Mailbox, type ReceivedMail } from './mailbox';
export { freePort, OwnStack, type Settings } from './own-stack';
export { HEIC_PHOTO, makePhoto } from './photos';
export { approvedSpot, remotePoint, shareSpot, spotInput } from './spots';
export { sharedStack, Stack, type StackState } from './stack';
export { TusClient } from './tus-client';
export { uniqueEmail, uniqueWord } from './unique';
export { Socket } from './socket';
export { convertedVideo, makeVideo, type VideoRecipe } from './videos';
export { startStackWithStandIns } from './stack-with-stand-ins';
export { standInSetting } from './stand-ins';
export { hasPrograms, programPath } from './programs';
