import { MAX_ZOOM } from '@coldspot/contracts';
import type { Stack } from './stack';

/**
 * The map's counts that differ from a plain count, up to the zooms that are kept for all spots and
 * by traits. One statement, so one snapshot, whatever other tests are writing.
 */
export function miscountedCells(stack: Stack, all: number, byTraits: number): Promise<object[]> {
  return stack.sql(`
    WITH plain AS (
      SELECT audience, zoom, finest >> (2 * (${MAX_ZOOM} - zoom)) AS cell, counted.traits,
        count(*), sum(id) AS id_sum, sum(floor(north * 1e7 + 0.5)::bigint) AS latitude_sum
      FROM locations.summaries, generate_series(0, ${all}) zoom,
        LATERAL (VALUES ('signed-in', cell, latitude), ('visitors', coarse_cell, coarse_latitude))
          seen (audience, finest, north),
        LATERAL (SELECT 0 UNION SELECT summaries.traits WHERE zoom <= ${byTraits}) counted (traits)
      GROUP BY 1, 2, 3, 4
    )
    SELECT * FROM plain FULL JOIN locations.map_cells kept USING (audience, zoom, cell, traits)
    WHERE (plain.count, plain.id_sum, plain.latitude_sum)
      IS DISTINCT FROM (kept.count, kept.id_sum, kept.latitude_sum)`);
}
