import app from './app.json';
import approval from './approval.json';
import auth from './auth.json';
import chat from './chat.json';
import landing from './landing.json';
import map from './map.json';
import media from './media.json';
import membership from './membership.json';
import photos from './photos.json';
import safety from './safety.json';
import search from './search.json';
import spots from './spots.json';

export const en = {
  app,
  approval,
  auth,
  chat,
  landing,
  map,
  media,
  membership,
  photos,
  safety,
  search,
  spots,
};
