import {
  type Box,
  formatBox,
  type LocationPreview,
  type MapMarkerView,
  parseBox,
  wrapLongitude,
} from '@coldspot/contracts';

/** A marker on the copy of the world where it is shown: its longitude may lie past ±180. */
export interface PlacedMarker extends MapMarkerView {
  x: number;
  y: number;
}

/** Closer than this many pixels, one marker would cover another's touch target. */
const MIN_DISTANCE = 40;
/** With the outline's town names, a page then holds fewer than 500, however large its screen. */
const MAX_SHOWN = 400;
const EDGE = 1e-7;

export const keyOf = ({ id, bbox, longitude }: PlacedMarker): string =>
  `${id ?? bbox ?? ''}@${longitude}`;

/** A box that holds every spot of the marker. */
export function boxOf({ bbox, latitude, longitude }: MapMarkerView): Box {
  const east = wrapLongitude(longitude);
  return (
    parseBox(bbox ?? '') ?? {
      west: Math.max(-180, east - EDGE),
      south: latitude - EDGE,
      east: Math.min(180, east + EDGE),
      north: latitude + EDGE,
    }
  );
}

export function contains(
  { west, south, east, north }: Box,
  latitude: number,
  longitude: number,
): boolean {
  const between =
    west <= east ? longitude >= west && longitude <= east : longitude >= west || longitude <= east;
  return between && latitude >= south && latitude <= north;
}

export function holds(marker: PlacedMarker, { id, latitude, longitude }: LocationPreview): boolean {
  return marker.count === 1 ? marker.id === id : contains(boxOf(marker), latitude, longitude);
}

function join(a: PlacedMarker, b: PlacedMarker): PlacedMarker {
  const count = a.count + b.count;
  const mean = (key: 'x' | 'y' | 'latitude' | 'longitude'): number =>
    (a[key] * a.count + b[key] * b.count) / count;
  const [left, right] = a.longitude <= b.longitude ? [boxOf(a), boxOf(b)] : [boxOf(b), boxOf(a)];
  const overDateLine = left.west > right.east;
  const bbox = formatBox({
    west: overDateLine ? left.west : Math.min(left.west, right.west),
    south: Math.min(left.south, right.south),
    east: overDateLine ? right.east : Math.max(left.east, right.east),
    north: Math.max(left.north, right.north),
  });
  return {
    count,
    bbox,
    x: mean('x'),
    y: mean('y'),
    latitude: mean('latitude'),
    longitude: mean('longitude'),
  };
}

/** The server clusters by cell, so markers on either side of a cell's edge can still collide. */
export function joinOverlapping(markers: PlacedMarker[], distance = MIN_DISTANCE): PlacedMarker[] {
  const apart: PlacedMarker[] = [];
  const place = (marker: PlacedMarker): void => {
    const index = apart.findIndex(
      ({ x, y }) => (x - marker.x) ** 2 + (y - marker.y) ** 2 < distance ** 2,
    );
    const [neighbour] = index < 0 ? [] : apart.splice(index, 1);
    if (neighbour) place(join(neighbour, marker));
    else apart.push(marker);
  };
  markers.forEach(place);
  return apart;
}

/** Joins ever more distant neighbours, until few enough are left. */
export function thinOut(markers: PlacedMarker[], distance = MIN_DISTANCE): PlacedMarker[] {
  if (markers.length <= MAX_SHOWN) return markers;
  const wider = distance * 1.25;
  return thinOut(joinOverlapping(markers, wider), wider);
}
