// The reads as one process would serve them: Express and pg, on the same database, with the same
// replies. With CACHE_MS it keeps each list and tile for so long, as a team would once they were hot.
import { createHash } from 'node:crypto';
import process from 'node:process';
import { gzipSync } from 'node:zlib';
import { parse } from 'cookie';
import express from 'express';
import pg from 'pg';
import { markerOf, TILE_SQL, tileValues } from './tiles.mjs';
import { SPOT_COLUMNS, viewOf } from './spots.mjs';

const { PORT, DATABASE_URL, CACHE_MS } = process.env;
const pool = new pg.Pool({ connectionString: DATABASE_URL, max: 10 });
const rowsOf = async (text, values) => (await pool.query(text, values)).rows;
const SPOTS = `SELECT ${SPOT_COLUMNS} FROM locations.spots
  LEFT JOIN locations.people ON people.id = submitted_by`;

const app = express().disable('etag').disable('x-powered-by');

app.use(async (request, response, next) => {
  const token = parse(request.headers.cookie ?? '').coldspot_session;
  if (token) {
    [response.locals.user] = await rowsOf(
      `SELECT users.id, is_admin FROM identity.sessions JOIN identity.users ON users.id = user_id
       WHERE token_hash = $1 AND expires_at > now()`,
      [createHash('sha256').update(token).digest('hex')],
    );
  }
  next();
});

const cache = new Map();

const shared = (read) => async (request, response) => {
  const { user } = response.locals;
  if (!CACHE_MS) return response.json(await read(request, user));
  const key = `${Boolean(user)} ${request.url}`;
  if (!(cache.get(key)?.until > Date.now())) {
    const bytes = read(request, user).then(JSON.stringify).then(gzipSync);
    cache.set(key, { bytes, until: Date.now() + Number(CACHE_MS) });
  }
  const bytes = await cache.get(key).bytes;
  response.type('json').set('Content-Encoding', 'gzip').send(bytes);
};

const newest = (limit) =>
  rowsOf(
    `${SPOTS} WHERE approval_status = 'approved'
     ORDER BY spots.created_at DESC, spots.id DESC LIMIT $1`,
    [limit],
  );

/** Finds what Coldspot finds, through a trigram index and a text index, and sorts by similarity. */
function matching(text, limit) {
  const words = text.toLowerCase().split(' ');
  const conditions = words.map((_, index) => {
    const word = `$${index + 3}::text`;
    return `(folded_label LIKE '%' || ${word} || '%'
      OR comment_words @@ (quote_literal(${word}) || ':*')::tsquery)`;
  });
  return rowsOf(
    `${SPOTS} JOIN (
       SELECT id, similarity(folded_name, $1) AS score FROM locations.summaries
       WHERE ${conditions.join(' AND ')} ORDER BY score DESC, id DESC LIMIT $2
     ) found ON found.id = spots.id ORDER BY score DESC, spots.id DESC`,
    [text, limit, ...words],
  );
}

app.get(
  '/api/locations',
  shared(async ({ query: { q, limit } }, user) => {
    const rows = await (q ? matching(q, limit) : newest(limit));
    return rows.map((row) => viewOf(row, user));
  }),
);

app.get('/api/locations/:id', async ({ params }, response) => {
  const [row] = await rowsOf(`${SPOTS} WHERE spots.id = $1`, [params.id]);
  if (row?.approval_status === 'approved') response.json(viewOf(row, response.locals.user));
  else response.sendStatus(404);
});

app.get(
  '/api/map/:z/:x/:y',
  shared(async ({ params }, user) => {
    const [z, x, y] = [params.z, params.x, params.y].map(Number);
    const rows = await rowsOf(user ? TILE_SQL.exact : TILE_SQL.coarse, tileValues(z, x, y));
    return rows.map((row) => markerOf(row, z));
  }),
);

app.listen(PORT, '127.0.0.1').keepAliveTimeout = 75_000;
