import type { CreateLocationInput, Entry, Facility, WaterType } from '@coldspot/contracts';

type Traits = Pick<CreateLocationInput, 'waterType' | 'entry' | 'facilities' | 'access'>;

const traits =
  (waterType: WaterType) =>
  (entry: Entry, ...facilities: Facility[]): Traits => ({
    waterType,
    entry,
    facilities,
    access: 'public',
  });
const [lake, river, sea] = [traits('lake'), traits('river'), traits('sea')];

/** As invented as the spots. Some have none, as happens when a submitter is in a hurry. */
export const SAMPLE_TRAITS: Record<string, Traits> = {
  'Glass Morning Cove': lake('rocks', 'parking', 'toilets', 'openInWinter'),
  'Larch Needle Landing': lake('rocks', 'toilets'),
  'Green Lantern Bay': lake('beach', 'parking'),
  'Two Toques Point': lake('beach', 'parking', 'toilets', 'shelter', 'openInWinter'),
  'Teahouse Shiver': lake('rocks', 'parking', 'toilets'),
  "Raven's Bathtub": lake('beach', 'parking', 'toilets'),
  'Kettle-On Corner': lake('bank', 'parking', 'toilets', 'stepFree', 'openInWinter'),
  'Chinook Steps': lake('steps', 'parking', 'openInWinter'),
  'Driftwood Parlour': lake('beach', 'parking'),
  "Pika's Doorstep": lake('rocks'),
  'Moose Track Narrows': { ...lake('bank'), access: 'unknown' },
  'Windbreak Bay': lake('beach', 'parking', 'openInWinter'),
  'Lunch Hour Eddy': river('bank', 'openInWinter'),
  'Magpie Bend': river('bank', 'parking'),
  'Cobble Kitchen': river('rocks', 'parking', 'toilets'),
  'Big Sky Jetty': lake('beach', 'parking', 'toilets', 'stepFree'),
  'Pelican Flats': lake('bank', 'parking'),
  'Borderline Breeze': lake('beach', 'parking', 'shelter'),
  'Dark Sky Dock': { ...lake('ladder', 'parking', 'sauna', 'openInWinter'), access: 'permission' },
  'Northern Curtain Beach': lake('beach', 'parking', 'toilets'),
  'Wolf Willow Pool': river('bank'),
  'Jade Bowl': { ...lake('rocks', 'parking'), access: 'prohibited' },
  'Valley Mirror': lake('beach', 'parking', 'stepFree'),
  'Ferry Wake Beach': lake('beach', 'parking', 'openInWinter'),
  'Orchard Ladder': lake('ladder', 'shelter', 'sauna', 'openInWinter'),
  'Marl Blue Bay': lake('beach', 'openInWinter'),
  'Cedar Smoke Shore': lake('iceHole', 'parking', 'sauna', 'openInWinter'),
  'Freighter View': sea('beach', 'parking', 'toilets', 'stepFree', 'openInWinter'),
  "Heron's Waiting Room": sea('rocks', 'parking', 'openInWinter'),
  'Fjord Light': sea('beach', 'parking', 'openInWinter'),
  'Kelp Ribbon Cove': sea('steps', 'toilets', 'openInWinter'),
  "Storm Watcher's Rinse": sea('beach', 'parking', 'toilets', 'openInWinter'),
  'Sandstone Saucers': sea('rocks', 'openInWinter'),
};
