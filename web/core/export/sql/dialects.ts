export const dialects = [
  'postgres',
  'mysql',
  'sqlite',
  'duckdb',
  'sqlserver',
  'bigquery',
  'spark',
] as const;
export type Dialect = (typeof dialects)[number];

export const databaseNames: Record<Dialect, string> = {
  postgres: 'PostgreSQL',
  mysql: 'MySQL / MariaDB',
  sqlite: 'SQLite',
  duckdb: 'DuckDB',
  sqlserver: 'SQL Server',
  bigquery: 'BigQuery',
  spark: 'Spark SQL',
};

/** Written from their documentation. The tests run the others. */
export const untriedDialects: Dialect[] = ['sqlserver', 'bigquery', 'spark'];

export interface SqlOptions {
  /** Plain SQL for this database's typed columns. Without it, SQL that reads cells of any type. */
  dialect?: Dialect;
  /** Such as `sales.customers`. A part in quotes is taken exactly. */
  table?: string;
  /** With a dialect: columns are named exactly as in the file's header, case and blanks included. */
  exactNames?: boolean;
}
