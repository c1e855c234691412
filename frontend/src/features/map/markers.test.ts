import { boxOf, contains, joinOverlapping, type PlacedMarker } from './markers';

const spot = (id: number, longitude: number, x: number): PlacedMarker => ({
  id,
  count: 1,
  latitude: 51,
  longitude,
  x,
  y: 0,
});

test('markers that stand apart are left alone', () => {
  const markers = [spot(1, -115, 0), spot(2, -114, 100)];
  expect(joinOverlapping(markers)).toEqual(markers);
});

test('markers that would cover each other become one cluster, whose box holds them all', () => {
  const [cluster, ...others] = joinOverlapping([spot(1, -115, 0), spot(2, -114.8, 20)]);
  expect(others).toEqual([]);
  expect(cluster).toMatchObject({ count: 2, x: 10 });
  expect([-115, -114.8, -114].map((longitude) => contains(boxOf(cluster), 51, longitude))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a cluster on the date line holds both sides of it, and not the rest of the world', () => {
  const [cluster] = joinOverlapping([spot(1, 179.9, 0), spot(2, 180.1, 20)]);
  expect([179.9, -179.9, 0].map((longitude) => contains(boxOf(cluster), 51, longitude))).toEqual([
    true,
    true,
    false,
  ]);
});
