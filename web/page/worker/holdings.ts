import { applyEdits } from '../../core/table/index.ts';
import type { Edit, Table } from '../../core/table/types.ts';
import type { AnyTree } from '../../core/workbench/workbench.ts';

/** Chosen by the page, which can therefore release a tree that it never heard back about. */
export type TreeId = number;

interface ReadTable {
  table: Table;
  /** The engine's caches go by a table's identity, so the same edits must give the same one. */
  edited?: { edits: string; table: Table };
}

/** The worker's trees, and its tables: those that a tree uses, and the last one read. */
export class Holdings {
  private readonly trees = new Map<TreeId | undefined, { tree: AnyTree; tableKey?: string }>();
  private readonly tables = new Map<string, ReadTable>();
  private lastRead?: string;
  /** The second tables of the last tree trained, by key. Older trees hold their own. */
  secondTables = new Map<string, Table>();

  tree(id?: TreeId): AnyTree | undefined {
    return this.trees.get(id)?.tree;
  }

  keepTree(id: TreeId, tree: AnyTree, tableKey?: string): void {
    this.tree(id)?.dispose();
    this.trees.set(id, { tree, tableKey });
  }

  release(id: TreeId): void {
    this.tree(id)?.dispose();
    this.trees.delete(id);
    this.dropUnusedTables();
  }

  /** A table that is found counts as just read, so that it is still there to be trained on. */
  claimTable(key: string): boolean {
    this.lastRead = key;
    this.dropUnusedTables();
    return this.tables.has(key);
  }

  keepTable(key: string, table: Table): void {
    this.tables.set(key, { table });
    this.claimTable(key);
  }

  table(key: string, edits?: Edit[]): Table {
    const entry = this.tables.get(key)!;
    if (!edits) return entry.table;
    const editsKey = JSON.stringify(edits);
    if (entry.edited?.edits !== editsKey) {
      entry.edited = { edits: editsKey, table: applyEdits(entry.table, edits) };
    }
    return entry.edited.table;
  }

  private dropUnusedTables(): void {
    const used = new Set(Array.from(this.trees.values(), ({ tableKey }) => tableKey));
    for (const key of this.tables.keys()) {
      if (key !== this.lastRead && !used.has(key)) this.tables.delete(key);
    }
  }
}
