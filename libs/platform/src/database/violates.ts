import { QueryFailedError } from 'typeorm';

/** Whether an error is Postgres refusing a row because of the named constraint or unique index. */
export function violates(error: unknown, constraint: string): boolean {
  return (
    error instanceof QueryFailedError && 'constraint' in error && error.constraint === constraint
  );
}
