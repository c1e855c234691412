import { containing, fold, wordsOf } from '@coldspot/platform';
import type { SummaryQuery } from '../summaries/summary-query';
import { startingWith } from './lexemes';

/** A condition on a summary. */
type Match = (query: SummaryQuery, text: string) => string;

function everyWord(text: string, condition: (word: string) => string): string {
  return (
    wordsOf(text)
      .map((word) => `(${condition(word)})`)
      .join(' AND ') || 'false'
  );
}

function contains(query: SummaryQuery, column: string, word: string): string {
  return `${column} LIKE ${query.bind(containing(word))}`;
}

const isName: Match = (query, text) =>
  fold(text) ? `md5(folded_name) = md5(${query.bind(fold(text))}::text)` : 'false';

const inName: Match = (query, text) =>
  everyWord(text, (word) => contains(query, 'folded_name', word));

const inNameOrPlaces: Match = (query, text) =>
  everyWord(text, (word) => contains(query, 'folded_label', word));

export const matchesAnywhere: Match = (query, text) =>
  everyWord(
    text,
    (word) => `${contains(query, 'folded_label', word)}
      OR ${query.columns.words} @@ ${query.bind(startingWith(word))}::tsquery`,
  );

/**
 * As `matchesAnywhere`, for one folded word that is known to be rare. The subqueries hide it from the
 * planner, which then always takes the indexes, and so need not plan again for another word.
 */
export const hasRareWord: Match = (query, word) =>
  `folded_label LIKE (SELECT ${query.bind(containing(word))}::text)
    OR ${query.columns.words} @@ (SELECT ${query.bind(startingWith(word))}::tsquery)`;

/** Best first. Each takes in all that the one before it matches. */
export const RANKS: readonly Match[] = [isName, inName, inNameOrPlaces, matchesAnywhere];
