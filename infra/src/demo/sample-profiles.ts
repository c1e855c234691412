import type { MemberKey } from './sample-members';

export interface SampleProfile {
  bio: string;
  website?: string;
  instagram?: string;
  /** The names of sample spots. */
  favorites: string[];
}

// Links go to example.com, because any handle on a real network could be somebody's.
export const SAMPLE_PROFILES: Record<MemberKey, SampleProfile> = {
  heron: {
    bio: 'I read every spot before it goes on the map. Happiest standing very still in shallow water at dawn.',
    website: 'https://example.com/heron',
    favorites: ['Glass Morning Cove', 'Jade Bowl', 'Freighter View'],
  },
  otter: {
    bio: 'Fourth winter in the Bow Valley. I come for the water and stay for the tea.\nI always bring a spare toque, so come as you are.',
    website: 'https://example.com/otter',
    instagram: 'https://example.com/otter/photos',
    favorites: ['Larch Needle Landing', 'Jade Bowl', 'Dark Sky Dock', 'Kelp Ribbon Cove'],
  },
  loon: {
    bio: 'Northern lakes, late evenings and long drives. I keep a notebook of freeze-up dates.',
    website: 'https://example.com/loon/ice-notes',
    favorites: ['Green Lantern Bay', 'Northern Curtain Beach'],
  },
  pika: {
    bio: 'If it takes a hike to get there, I am in. Briefly.',
    instagram: 'https://example.com/pika/photos',
    favorites: ['Teahouse Shiver', 'Valley Mirror'],
  },
  orca: {
    bio: 'Salt water all year on the coast. Ask me about tides before you ask me about temperature.',
    website: 'https://example.com/orca/tides',
    favorites: ['Fjord Light', 'Sandstone Saucers'],
  },
  duckling: {
    bio: 'In up to the knees so far. Looking for patient company.',
    favorites: [],
  },
};
