import type { PlaceView, Point } from '@coldspot/contracts';
import { fold } from '@coldspot/platform';
import type { EntityManager } from 'typeorm';

export type PlaceNames = Pick<PlaceView, 'city' | 'province' | 'country'>;

/** A town further off does not name a point, though it still tells the province and country. */
const TOWN_REACH_KM = 30;
const REGION_REACH_KM = 400;
const KM_PER_DEGREE = 111;

export const NOWHERE: PlaceNames = { city: null, province: null, country: null };

export function placeOf({ latitude, longitude }: Point, names: PlaceNames): PlaceView {
  const { city, province, country } = names;
  const label = [...new Set([city, province, country])].filter(Boolean).join(', ');
  const address = label || `${latitude.toFixed(6)}, ${longitude.toFixed(6)}`;
  return { latitude, longitude, address, city, province, country };
}

/** The text is the start of a town's name, or a whole name followed by words of its region. */
export async function findTowns(
  db: EntityManager,
  text: string,
  limit: number,
): Promise<PlaceView[]> {
  const folded = fold(text);
  if (!folded) return [];
  const leadingWords = Array.from(folded.matchAll(/ /g), ({ index }) => folded.slice(0, index));
  const towns = await db.query<(Point & PlaceNames)[]>(
    `SELECT latitude, longitude, name AS city, province, country
     FROM towns JOIN regions ON regions.id = region_id
     WHERE (starts_with(folded_name, $1) OR folded_name = ANY($2))
       AND NOT EXISTS (
         SELECT FROM string_to_table(substr($1, length(folded_name) + 2), ' ') word
         WHERE strpos(' ' || folded_label, ' ' || word) = 0
       )
     ORDER BY length(folded_name) > length($1), population DESC, name, latitude
     LIMIT $3`,
    [folded, leadingWords, limit],
  );
  return towns.map((town) => placeOf(town, town));
}

export async function placeNamesAt(db: EntityManager, point: Point): Promise<PlaceNames> {
  const near = await nearestTown(db, point, TOWN_REACH_KM);
  return near ?? { ...NOWHERE, ...(await nearestTown(db, point, REGION_REACH_KM)), city: null };
}

async function nearestTown(
  db: EntityManager,
  { latitude, longitude }: Point,
  reachKm: number,
): Promise<PlaceNames | undefined> {
  const tall = reachKm / KM_PER_DEGREE;
  const polewardEdge = Math.min(90, Math.abs(latitude) + tall);
  const wide = Math.min(180, tall / Math.cos((polewardEdge * Math.PI) / 180));
  // The second box is the first one a turn of the globe away, for towns across the date line.
  const boxes = [longitude, longitude + (longitude > 0 ? -360 : 360)].map(
    (middle) => `(${middle - wide},${latitude - tall}),(${middle + wide},${latitude + tall})`,
  );
  const [town] = await db.query<PlaceNames[]>(
    `SELECT name AS city, province, country FROM (
       SELECT name, region_id,
         geography(ST_MakePoint(longitude, latitude)) <-> geography(ST_MakePoint($1, $2)) AS metres
       FROM towns
       WHERE (point(longitude, latitude) <@ $3::box OR point(longitude, latitude) <@ $4::box)
         AND NOT is_district
       ORDER BY metres LIMIT 1
     ) nearest JOIN regions ON regions.id = region_id
     WHERE metres <= $5`,
    [longitude, latitude, ...boxes, reachKm * 1000],
  );
  return town;
}
